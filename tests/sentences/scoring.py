"""How many true sentences submit_answer refuses, and how many slips it lets through."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import yaml

from catalog.errors import Refusal
from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR, PROOF_KEY
from mcp_server.answers.proofs.marks import Unread
from mcp_server.protocol.proofreading import proofread
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import query_measure, run_sql
from mcp_server.types import Submission
from tests.sentences.slips import Facts, slips_of

QUERIES = yaml.safe_load((Path(__file__).parent / "queries.yaml").read_text())
USUAL = "fips <= 56 AND pset4flg IN (1, 3)"


@dataclass
class Score:
    true: int = 0
    refused: list = field(default_factory=list)
    slips: Counter = field(default_factory=Counter)
    passed: list = field(default_factory=list)

    def report(self):
        kinds = ", ".join(f"{count} {kind}" for kind, count in self.slips.most_common())
        return "\n".join(
            [
                *(f"REFUSED {name}: {text}\n    {why}" for name, text, why in self.refused),
                *(f"PASSED {name} ({kind}): {text}" for name, kind, text in self.passed),
                f"True sentences refused: {len(self.refused)} of {self.true}.",
                f"Slips let through: {len(self.passed)} of {self.slips.total()} ({kinds}).",
            ]
        )


def run(desk, name):
    query, session = QUERIES[name], Session.open(desk, OPERATOR, role="model")
    if "sql" in query:
        return session, run_sql(session, query["sql"].replace("USUAL", USUAL))
    dataset = Path(query["file"]).stem.replace("-", "_") if "file" in query else "ipeds"
    return session, query_measure(session, MeasureRequest(**query["plan"], dataset=dataset))


async def score(desk, path, most_slips, proofreader=None):
    cases = [json.loads(line) for line in path.read_text().splitlines() if line.strip()]
    results = {name: run(desk, name) for name in dict.fromkeys(case["query"] for case in cases)}
    found, slips, random = Score(true=len(cases)), [], Random(0)
    for case in cases:
        name, text = case["query"], case["text"]
        session, result = results[name]
        if why := await refusal(session, text, proofreader):
            found.refused.append((name, text, why))
        else:  # a slip is only worth making of a sentence that passes
            slips += [(name, *slip) for slip in slips_of(text, _facts(result), random)]
    for name, kind, text in random.sample(slips, min(most_slips, len(slips))):
        found.slips[kind] += 1
        if not await refusal(results[name][0], text, proofreader):
            found.passed.append((name, kind, text))
    return found


def _facts(result):
    """Rows go by the first column that tells them apart."""
    columns = [*zip(result.columns, zip(*result.rows, strict=True), strict=True)]
    column, cells = next((each for each in columns if len({*each[1]}) > 1), (None, ()))
    rows = [{str(cell), column.labels.get(str(cell), str(cell))} for cell in cells]
    subjects = (each.meaning.subject for each in result.columns if each.meaning)
    return Facts(rows, " ".join([*subjects, *(each for row in rows for each in row)]))


async def refusal(session, text, proofreader=None):
    async def submit(how):
        try:
            submit_answer(
                replace(session, proofreading=how), Submission(text=text, illustrated=False)
            )
        except Unread as proof:
            return SimpleNamespace(meta={PROOF_KEY: str(proof)})
        except Refusal as why:
            return SimpleNamespace(meta=None, why=str(why))
        return SimpleNamespace(meta=None, why=None)

    return (await (proofread(submit, proofreader) if proofreader else submit("by_rules"))).why
