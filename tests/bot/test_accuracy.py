"""The direct driver on real data, against questions with known answers."""

import pytest

from bot.evaluation.cases import read_cases, verdict
from bot.evaluation.run import attempts
from bot.main import bot_at
from tests.project import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "least"), [("published", 0.97), ("reporter", 0.75), ("checked", 0.9)]
)
async def test_none_is_wrong_and_most_are_exact(shared, real_desk, name, least):
    folder = ROOT / "tests" if name == "checked" else shared
    cases = read_cases(folder / "questions" / f"{name}.jsonl")
    async with bot_at(real_desk, real_desk.settings) as bot:
        answers = [attempt async for attempt in attempts(bot, cases, None)]
    verdicts = {case.id: verdict(case, answer) for case, answer in zip(cases, answers, strict=True)}
    assert [name for name, found in verdicts.items() if found in ("wrong", "failed")] == []
    assert [*verdicts.values()].count("exact") >= least * len(cases)
