import json

import pytest

from catalog.errors import Refusal
from catalog.knowledge.learning import files_in

Q7 = ("wells2021.q7",)


def of_kind(lesson, kind):
    return {fact.name: fact.about for fact in lesson.facts if fact.kind == kind}


def test_sql_gives_notes_joins_filters_and_formulas(learn):
    lesson = learn(
        "a.sql",
        """
        -- ===== Nitrates by owner; Ohio's wells =====
        SELECT o.nm,  -- the owner's name
               avg(w.q7) * 1000 AS micrograms
        FROM wells2021 w JOIN owners o ON o.id = w.id WHERE w.st = 'O;H' GROUP BY 1;
        SELECT count(*) FROM wells2021 JOIN owners USING (id) WHERE (st = 'O;H')
        """,
    )
    notes = of_kind(lesson, "note")
    assert {"owners.nm", "wells2021.q7"} <= set(notes["Nitrates by owner; Ohio's wells"])
    assert notes["the owner's name"] == ("owners.nm",)
    assert {(f.kind, f.name, f.text, f.uses) for f in lesson.facts if f.kind != "note"} == {
        ("join", "owners.id = wells2021.id", "", 2),
        ("filter", "st = 'O;H'", "", 2),
        ("formula", "micrograms", "AVG(q7) * 1000", 1),
    }


def test_columns_lead_back_through_ctes_and_tables_that_the_script_makes(learn):
    lesson = learn(
        "a.sql",
        """
        CREATE TEMP TABLE t AS WITH c AS (SELECT id, q7 AS dose FROM wells2021) SELECT * FROM c;
        -- the worst
        CREATE TABLE worst AS SELECT max(dose) FROM t;
        """,
    )
    assert of_kind(lesson, "note")["the worst"] == Q7
    assert of_kind(lesson, "lineage")["worst"] == ("worst", "wells2021")


def test_other_dialects_and_client_commands(learn):
    lesson = learn(
        "a.sql",
        "\\set x 1\n-- top\nSELECT TOP 5 [q7] FROM dbo.WELLS2021\nGO\n"
        "-- old\nSELECT `q7` FROM wells1999;\nSELECT FROM WHERE (;",
    )
    assert (of_kind(lesson, "note"), lesson.unread) == ({"top": Q7, "old": Q7}, 1)


def test_python_is_read_but_not_run(learn, tmp_path):
    lesson = learn(
        "a.py",
        f"open({str(tmp_path / 'ran')!r}, 'w')\n"
        "PASSWORD = 'hunter2'\n"
        "def load(year):\n"
        "    '''Nitrate levels'''\n"
        "    return db.sql(f'select q7 from wells{year} where st = {state}')\n"
        "# Who owns them\n"
        "names = read_sql('select nm ' + 'from owners where id = %s', db)\n"
        'print("Select a well from the list, won\'t you")\n',
    )
    notes = of_kind(lesson, "note")
    assert notes["Nitrate levels"] == ("wells2021.q7", "wells2021.st")
    assert notes["Who owns them"] == ("owners.nm", "owners.id")
    assert not of_kind(lesson, "filter")
    assert not (tmp_path / "ran").exists()
    assert "hunter2" not in repr(lesson)


def test_a_notebook_takes_its_comments_from_the_prose_above(learn):
    sources = [
        ("markdown", "## Nitrates"),
        ("code", "%%sql\nselect q7 from wells2021"),
        ("code", "def broken(:"),
        ("code", "!pip install x\n# Owners\nrows = %sql select nm from owners"),
    ]
    cells = [{"cell_type": kind, "source": text, "metadata": {}} for kind, text in sources]
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}
    lesson = learn("a.ipynb", json.dumps(notebook))
    assert of_kind(lesson, "note") == {"Nitrates": Q7, "Owners": ("owners.nm",)}
    assert lesson.unread == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.py", "print 'old'", "not Python 3"),
        ("a.py", "x = " + "1 + " * 5000 + "1", "not Python 3|nested"),
        ("a.sql", "select 'open", "never closed"),
        ("a.ipynb", "[1]", "not a Jupyter notebook"),
        ("a.R", "x <- 1", "must end in"),
        ("a.sql", b" " * (20 * 2**20 + 1), "limit of 20 MB"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_an_unreadable_file_is_refused_with_its_cause(learn, name, content, cause):
    with pytest.raises(Refusal, match=cause):
        learn(name, content)


def test_a_folder_gives_its_scripts_and_glossaries_but_not_its_data(tmp_path):
    for name in ("a/b.sql", "Glossary.csv", "data.csv", "README.md", ".venv/c.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert {path.name for path in files_in([tmp_path])} == {"b.sql", "Glossary.csv"}
