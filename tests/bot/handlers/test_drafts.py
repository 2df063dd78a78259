import json

import pytest
from fastmcp import Client

from bot.handlers import drafts
from catalog.warehouse.connect import connect
from mcp_server.access import OPERATOR
from mcp_server.protocol.server import build_server
from mcp_server.session import Session
from mcp_server.tools.drafts import check_draft
from mcp_server.types import Refusal
from tests.project import ROOT

CLAIMS = ROOT / "tests/claims"
YES, NO, UNSURE = "confirmed", "differs", "not_checkable"


@pytest.fixture(scope="module")
def facts(sample_desk):
    """From the raw tables, for the drafts below to be filled in with."""

    def total(year, where="true", column="eftotlt"):
        sql = (
            f"SELECT sum({column}) FROM ef{year}a JOIN hd{year} USING (unitid) "
            f"WHERE efalevel = 1 AND fips <= 56 AND pset4flg IN (1, 3) AND {where}"
        )
        return connection.execute(sql).fetchone()[0]

    with connect(sample_desk.warehouse.current()) as connection:
        old, new, women = total(2019), total(2021), total(2021, column="eftotlw")
        ohio, ohio_women = (total(2021, "stabbr = 'OH'", c) for c in ("eftotlt", "eftotlw"))
    rose, fell = ("rose", "fell") if new > old else ("fell", "rose")
    counts = {"old": old, "new": new, "women": women, "men": new - women, "ohio": ohio}
    shares = {"moved": abs(new / old - 1), "share": women / new, "ohio_share": ohio_women / ohio}
    return (
        {name: f"{count:,}" for name, count in counts.items()}
        | {name: f"{share:.2%}" for name, share in shares.items()}
        | {"went": rose, "did_not_go": fell, "fewer": "more" if new > old else "fewer"}
    )


@pytest.mark.parametrize(
    ("draft", "verdicts"),
    [
        ("Colleges enrolled {new} students in fall 2021, federal data show.", [YES]),
        ("Colleges enrolled {new} students in fall 2019.", [NO]),
        ("Colleges enrolled {new} veterans in fall 2021.", [UNSURE]),
        ("Larger colleges enrolled {new} students in fall 2021.", [UNSURE]),
        ("Colleges that {went} enrolled {new} students in fall 2021.", [UNSURE]),
        ("Enrollment was not {new} in fall 2021.", [UNSURE]),
        ("Enrollment was ${new} in fall 2021.", [UNSURE]),
        ("The university enrolled {new} students in fall 2021.", [UNSURE]),
        ("Enrollment {went} {moved}, from {old} in 2019 to {new} in 2021.", [YES] * 3),
        ("Enrollment {did_not_go} {moved} between 2019 and 2021.", [NO]),
        ("Enrollment {went} from {old} in 2021 to {new} in 2019.", [UNSURE] * 2),
        ("Women made up {share} of students in fall 2021.", [YES]),
        ("Enrollment in fall 2019 was {moved} lower than in fall 2021.", [UNSURE]),
        ("Colleges had {moved} {fewer} students in fall 2021 than in fall 2019.", [YES]),
        ("Men made up {share} of students in fall 2021.", [NO]),
        ("In fall 2021, {women} of the {new} students were women.", [YES, YES]),
        ("Colleges enrolled {women} women and {men} men in fall 2021.", [YES, YES]),
        ("Colleges enrolled {women} women and {men} men in fall 2019.", [NO, NO]),
        ("In 2021, {new} students, {share} of them women, attended public colleges.", [NO, NO]),
        ("Ohio had {ohio} students in fall 2021. Of those, {ohio_share} were women.", [YES, YES]),
        ("Ohio had {ohio} students in fall 2021. Enrollment was {new}.", [YES, NO]),
        ("Ohio had {ohio} students in fall 2021. Nationally, enrollment was {new}.", [YES, YES]),
        ("Ohio had {ohio} students in fall 2021.\nIn 2019, enrollment was {old}.", [YES, UNSURE]),
        ("Beekeepers flocked to college. They numbered {new} in fall 2021.", [UNSURE]),
    ],
)
def test_verdicts(sample_desk, facts, draft, verdicts):
    checked = check_draft(Session.open(sample_desk, OPERATOR), draft.format(**facts))
    assert [claim.verdict for claim in checked.claims] == verdicts


async def test_a_pasted_paragraph_gets_the_right_figure_and_the_year_of_the_wrong_one(
    converse, sample_desk, facts
):
    (answer,) = await converse(f"Colleges enrolled {facts['old']} students in fall 2021.")
    (claim,) = answer.claims
    right, _, guess = claim.explanation.partition("Yours would fit this")
    assert facts["new"] in right
    assert "fall 2019" in guess
    assert claim.explanation in answer.text
    _, step = sample_desk.traces.open_step(OPERATOR, claim.step_id)
    assert step.inputs[0] == claim.result_id


async def test_a_long_draft_is_checked_and_its_words_stay_words(converse, facts):
    filler = "Nothing much happens in this paragraph.\n\n" * 100
    draft = f"{filler}Enrollment was {facts['new']} in 2021. Look at {{r1.enrollment}} and 77 more."
    (answer,) = await converse(f"Check this draft: {draft}")
    assert [claim.verdict for claim in answer.claims] == [YES, UNSURE]
    assert "(r1.enrollment)" in answer.text
    assert answer.value is None


@pytest.mark.parametrize(
    ("draft", "status", "words"),
    [
        ("word " * 4001, "failed", "20,000 characters"),
        ("It was 77. " * 101, "failed", "100 figures"),
        ("", "failed", "no figures"),
        ("Enrollment fell sharply at many colleges.", "failed", "no figures"),
    ],
    ids=["long", "many", "empty", "prose"],
)
async def test_limits(converse, draft, status, words):
    (answer,) = await converse(f"Check this draft: {draft}")
    assert answer.status == status
    assert words in answer.text


async def test_a_check_of_no_figure_is_a_question(converse):
    (plain,) = await converse("enrollment in Ohio, fall 2021")
    (checked,) = await converse("fact check: enrollment in Ohio, fall 2021")
    assert checked.value == plain.value > 0


@pytest.mark.parametrize(
    "question",
    [
        "Did colleges enroll 5,000 students in fall 2021?",
        "Colleges in Ohio with at least 10,000 students.",
        "List the colleges that enrolled more than 10,000 students.",
    ],
)
def test_a_question_is_not_a_draft(question):
    assert not drafts.looks_pasted(question)


def test_files_are_read_as_people_save_them(tmp_path):
    path, copy = tmp_path / "draft.txt", "Ohio’s colleges — all of them — had 5,000 students."
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        path.write_text(copy, encoding=encoding)
        assert drafts.read_file(path) == copy
    path.write_bytes(b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)))
    with pytest.raises(Refusal, match="not plain text"):
        drafts.read_file(path)


async def test_a_desktop_client_is_prompted_to_check_and_can_submit_the_report(sample_desk, facts):
    draft = f"Enrollment was {facts['old']} in fall 2021."
    async with Client(build_server(lambda: sample_desk, lambda: OPERATOR)) as client:
        assert {each.name for each in await client.list_prompts()} == {"investigate", "check_draft"}
        prompt = await client.get_prompt("check_draft", {"draft": draft})
        assert draft in prompt.messages[0].content.text
        checked = (await client.call_tool("check_draft", {"text": draft})).structured_content

        async def is_taken(text):
            given = {"text": text, "trace_id": checked["trace_id"], "illustrated": False}
            return not (await client.call_tool_mcp("submit_answer", given)).is_error

        assert not await is_taken(checked["report"].replace("✗ Differs", "✓ Confirmed"))
        assert await is_taken(checked["report"])


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(CLAIMS.glob("*.jsonl")), ids=lambda path: path.stem)
async def test_model_labelled_claims(converse, real_desk, path):
    confirmed = {True: [], False: []}
    with connect(real_desk.warehouse.current()) as connection:
        for case in map(json.loads, path.read_text().splitlines()):
            (value,) = connection.execute(case["sql"]).fetchone()
            assert value == pytest.approx(case["value"], abs=0.005)
            (answer,) = await converse(f"Check this draft: {case['claim']}", desk=real_desk)
            if {claim.verdict for claim in answer.claims} == {YES}:
                confirmed[not case["altered"]].append(case["claim"])
    print(f"{path.stem}: {len(confirmed[True])} of 30 true claims confirmed")
    assert confirmed[False] == []
    assert len(confirmed[True]) >= 24
