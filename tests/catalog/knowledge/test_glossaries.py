import pytest

from catalog.errors import Refusal

MEANING = "Nitrate, in `q7`, at the café"
EXPECTED = [("Dose", ("load",), MEANING, ("worst.q7", "wells2021.q7"))]


def terms(lesson):
    return [(fact.name, fact.aliases, fact.text, fact.about) for fact in lesson.facts]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f'term,definition,aliases\nDose,"{MEANING}",load\n',
        f"Our words\r\n\r\n Synonyms ;MEANING;Term\r\nload;{MEANING};Dose\r\n;;\r\nBy the desk\r\n",
        f"sep=\t\nname\tdescription\nDose (load)\t{MEANING}",
    ],
)
def test_csv_as_people_save_it(learn, text, encoding):
    assert terms(learn("g.csv", text.encode(encoding))) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        f"# Glossary\n\nNote: be careful.\n\n## D\n\n**Dose (load)**: {MEANING}",
        f"- Dose (load) – {MEANING}",
        f"-\N{NO-BREAK SPACE}**Dose (load):** {MEANING}",
        f"Dose (load)\n: {MEANING}",
        f"# Glossary\n\nOur words.\n\n## Dose (load)\n\n{MEANING}",
        f"| Term | Definition | Aliases |\n|-|-|-|\n| **Dose** | {MEANING} | load |",
    ],
)
def test_markdown_in_its_usual_forms(learn, text):
    assert terms(learn("g.md", text)) == EXPECTED


def test_plain_words_are_not_taken_for_columns(learn):
    [fact] = learn("g.csv", "term,definition,columns\nsite,the id of a st site,owners.nm").facts
    assert fact.about == ("owners.nm",)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("g.csv", "state,wells\nOhio,3", "headings 'term' and 'definition'"),
        ("g.csv", "term,definition\nDose,Nitrate, in the water\n", "row 2 has more cells"),
        ("g.csv", "term,definition\nDose,", "no rows"),
        ("g.md", "Just prose.", "no terms"),
    ],
)
def test_what_is_no_glossary_is_refused(learn, name, text, cause):
    with pytest.raises(Refusal, match=cause):
        learn(name, text)
