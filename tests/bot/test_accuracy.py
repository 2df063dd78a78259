"""The direct driver on real data, against questions with known answers."""

import pytest

from bot.evaluation.cases import read_cases, verdict
from bot.evaluation.run import attempts
from bot.main import bot_at
from tests.project import ROOT

pytestmark = pytest.mark.slow


# The least numbers right outright, and within one click, are those of docs/accuracy.md.
@pytest.mark.parametrize(
    ("name", "outright", "clicked"),
    [("published", 400, 400), ("reporter", 66, 70), ("checked", 2096, 2210)],
)
async def test_none_is_wrong_and_the_rest_is_as_documented(
    shared, real_desk, name, outright, clicked
):
    folder = ROOT / "tests" if name == "checked" else shared
    cases = read_cases(folder / "questions" / f"{name}.jsonl")
    async with bot_at(real_desk, real_desk.settings) as bot:
        answers = [attempt async for attempt in attempts(bot, cases, None)]
    verdicts = {case.id: verdict(case, answer) for case, answer in zip(cases, answers, strict=True)}
    assert [name for name, found in verdicts.items() if found in ("wrong", "failed")] == []
    exact = [verdicts[case.id] for case in cases if case.value is not None].count("exact")
    after_a_click = sum(bool(answer.right_option) for answer in answers)
    print(f"{name}: {exact} outright, {after_a_click} after a click")
    assert exact >= outright
    assert exact + after_a_click >= clicked
