"""A draft whose claims a model plans. The model is a script; the verdicts are code's."""

import pytest

from mcp_server.access import OPERATOR
from mcp_server.session import Session
from mcp_server.tools.drafts import check_draft
from mcp_server.tools.queries import query_measure
from mcp_server.types import MeasureRequest
from tests.fakes.claude import FakeClaude, call, last_results, turn

YES, NO, UNSURE = "confirmed", "differs", "not_checkable"
FALL = {"measures": ["enrollment"], "periods": [2021]}
TUMBLEWICK = FALL | {"filters": {"institution": [900002]}}
QUILLHAVEN = FALL | {"filters": {"institution": [900001]}}
CHANGE = TUMBLEWICK | {"periods": [2019, 2021], "change": "percent"}
RANK = FALL | {"filters": {"state": ["TX"]}, "by": ["institution"], "rank": {"find": 900002}}
OPENING = "Tumblewick State University had a hard fall 2021 in Texas, its president said. "


@pytest.fixture(scope="module")
def facts(sample_desk):
    request = MeasureRequest(**CHANGE)
    ((percent, _, _, students),) = query_measure(Session.open(sample_desk, OPERATOR), request).rows
    assert percent < 0
    return {"students": f"{students:,}", "percent": f"{-percent:.1f}%"}


def check(desk, draft, *plans):
    return check_draft(Session.open(desk, OPERATOR), draft, plans)


@pytest.mark.parametrize(
    ("sentence", "written", "request_", "verdict"),
    [
        ("The campus enrolled {students} students.", "{students}", TUMBLEWICK, YES),
        ("The campus enrolled 99,000 students.", "99,000", TUMBLEWICK, NO),
        ("Its enrollment is down {percent} since 2019.", "{percent}", CHANGE, YES),
        ("Its enrollment is up {percent} since 2019.", "{percent}", CHANGE, NO),
        ("It is the second-largest college in the state.", "second-largest", RANK, YES),
        ("It is the largest college in the state.", "largest", RANK, NO),
        # Plans for something other than what the words say.
        ("The campus enrolled {students} students.", "{students}", QUILLHAVEN, UNSURE),
        ("The campus enrolled {students} students.", "{students}", FALL, UNSURE),
        ("The campus enrolled {students} women.", "{students}", TUMBLEWICK, UNSURE),
        ("It had {students} students in fall 2019.", "{students}", TUMBLEWICK, UNSURE),
        ("It is the smallest college in the state.", "smallest", RANK, UNSURE),
    ],
)
def test_verdicts(sample_desk, facts, sentence, written, request_, verdict):
    sentence, written = sentence.format(**facts), written.format(**facts)
    plan = {"written": written, "clause": sentence, "request": request_}
    checked = check(sample_desk, OPENING + sentence, plan)
    assert [claim.verdict for claim in checked.claims] == [verdict], checked.mends
    assert bool(checked.mends) == (verdict == UNSURE)
    assert bool(checked.claims[0].method) == (verdict != UNSURE)


def test_a_bound_must_be_the_way_round_that_the_plan_has_it(sample_desk):
    sentence = "In fall 2021, 99 colleges had at most 1,000 students."
    request = {"measures": ["institutions"], "periods": [2021]}
    request["thresholds"] = [{"measure": "enrollment", "at_least": 1000}]
    checked = check(
        sample_desk, sentence, {"written": "99", "clause": sentence, "request": request}
    )
    assert "turned the bound" in checked.mends[0]


def test_a_figure_is_not_contradicted_of_a_subject_in_doubt(sample_desk):
    draft = f"{OPENING}The University of Quillhaven did better. The campus has 99,000 students."
    plan = {"written": "99,000", "clause": "The campus has 99,000 students", "request": TUMBLEWICK}
    (claim,) = check(sample_desk, draft, plan).claims
    assert claim.verdict == UNSURE
    assert "Quillhaven" in claim.explanation


def test_a_name_in_passing_is_a_doubt_only_if_the_figure_fits_it(sample_desk):
    theirs = query_measure(Session.open(sample_desk, OPERATOR), MeasureRequest(**QUILLHAVEN))
    for written, verdict in ((f"{theirs.rows[0][1]:,}", UNSURE), ("99,000", NO)):
        clause = f"The campus has {written} students"
        draft = f"{OPENING}It envies the University of Quillhaven. {clause}."
        plan = {"written": written, "clause": clause, "request": TUMBLEWICK}
        assert [claim.verdict for claim in check(sample_desk, draft, plan).claims] == [verdict]


@pytest.mark.parametrize("pair", [[900001, 900002], [900002, 900001]])
def test_a_gap_must_have_the_right_side_ahead(sample_desk, pair):
    request = FALL | {"filters": {"institution": pair}, "gap": "institution"}
    gap = query_measure(Session.open(sample_desk, OPERATOR), MeasureRequest(**request)).rows[0][1]
    leads, written = (gap > 0) == (pair[0] == 900002), f"{abs(gap):,}"
    for verb, true in (("led", leads), ("trailed", not leads)):
        clause = f"It {verb} the University of Quillhaven by {written} students."
        plan = {"written": written, "clause": clause, "request": request}
        checked = check(sample_desk, OPENING + clause, plan)
        assert [claim.verdict for claim in checked.claims] == [YES if true else NO], checked.mends


def test_a_short_clause_cannot_hide_a_direction(sample_desk, facts):
    plan = {"written": facts["percent"], "clause": facts["percent"], "request": CHANGE}
    draft = f"{OPENING}Its enrollment grew {facts['percent']} from 2019."
    assert [claim.verdict for claim in check(sample_desk, draft, plan).claims] == [NO]


async def test_a_malformed_plan_does_not_lose_the_others(converse, facts):
    right = {"written": facts["students"], "clause": "not its words", "request": TUMBLEWICK}
    script = [[], [right, {"written": "40", "note": "jobs"}], [right]]
    async with FakeClaude(*(turn(call("check_draft", claims=each)) for each in script)) as claude:
        draft = f"{OPENING}It has {facts['students']} students and cut 40 jobs."
        (answer,) = await converse(draft, **claude.settings)
    assert "`claims`" in last_results(claude.requests[1])[0]
    assert "Claim 2: clause" in last_results(claude.requests[2])[0]
    assert [claim.verdict for claim in answer.claims] == [YES, UNSURE]


def test_what_has_no_plan_is_listed(sample_desk):
    draft = "It cut 40 jobs, a record. It is the third-largest college, with $5 million in debt."
    plan = {"written": "40", "clause": "It cut 40 jobs", "why_not": "It really cut 900."}
    checked = check(sample_desk, draft, plan)
    written = [claim.written for claim in checked.claims]
    assert written == ["40", "a record", "third-largest", "$5 million"]
    assert "900" not in checked.report


async def test_the_model_mends_only_the_plans_that_failed(converse, facts):
    level, change = f"The campus has {facts['students']} students", f"down {facts['percent']}"
    right = {"written": facts["students"], "clause": level, "request": TUMBLEWICK}
    wrong = {"written": facts["percent"], "clause": f"{change} since 2019", "request": TUMBLEWICK}
    script = [[right, wrong], [wrong | {"request": CHANGE}]]
    async with FakeClaude(*(turn(call("check_draft", claims=each)) for each in script)) as claude:
        (answer,) = await converse(f"{OPENING}{level}, {change} since 2019.", **claude.settings)
    assert facts["percent"] in last_results(claude.requests[1])[0]
    assert [claim.verdict for claim in answer.claims] == [YES, YES]
    assert answer.text.count("✓ Confirmed") == 2
