import json

import pytest

from catalog.errors import Refusal
from catalog.knowledge.summaries import Summaries

SCRIPT = "-- nitrates\nselect q7 from wells2020 where q7 > 10"


def scripted(*replies):
    remaining = iter(replies)
    return lambda prompt: f"```json\n{json.dumps(next(remaining))}\n```"


def texts(facts):
    return {fact.name: fact.text for fact in facts}


@pytest.mark.parametrize(
    ("subject", "text", "kept"),
    [
        ("wells2021.q7", "Nitrates, e.g. those over 10; see owners.nm.", True),
        ("wells2021.st", "A column that the script does not read.", False),
        ("wells2021.q7", "Unsafe over 45.", False),
        ("wells2021.q7", "Divide it by wells2021.volume.", False),
        ("wells2021.q7", "Long. " * 100, False),
    ],
)
def test_a_summary_is_checked_against_script_and_schema(schema, learn, subject, text, kept):
    summaries = Summaries(schema, scripted({subject: text}))
    summaries.add(learn("a.sql", SCRIPT))
    assert (len(summaries.merged([])), summaries.rejected) == (kept, not kept)


def test_scripts_are_merged_for_each_column_and_credited(schema, learn):
    replies = ({"wells2021.q7": text} for text in ("Nitrates.", "A dose.", "A dose of nitrates."))
    summaries = Summaries(schema, scripted(*replies))
    for name in ("a.sql", "b.sql"):
        summaries.add(learn(name, SCRIPT))
    [fact] = summaries.merged([])
    assert (fact.text, fact.credit) == ("A dose of nitrates.", "a.sql, b.sql")
    assert fact.model_written


def test_a_table_with_no_scripts_inherits_along_its_lineage(schema, learn):
    lesson = learn("a.sql", "create table worst as select id, q7 from wells2020")
    summaries = Summaries(schema, scripted({"wells2021": "Wells.", "wells2021.q7": "Nitrates."}))
    summaries.add(lesson)
    found = texts(summaries.merged(lesson.facts))
    assert found["worst"] == "From wells2021: Wells."
    assert found["worst.q7"] == "From wells2021.q7: Nitrates."


def test_a_reply_in_another_form_is_refused(schema, learn):
    with pytest.raises(Refusal, match="not in the form"):
        Summaries(schema, lambda prompt: "Sorry.").add(learn("a.sql", SCRIPT))
