"""A page's `console` blocks are run in order on the invented sample, and must print what they show.

`$ cat FILE` gives a file its content, a line that starts with `> ` is typed at the prompt, and `ID`
is the last trace that was printed. In output, `...` is any text, and line breaks are spaces.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.project import ROOT

BLOCK = re.compile(r"^```console\n(.*?)^```", re.M | re.S)
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if BLOCK.search(page.read_text("utf-8"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def commands(page):
    """Each with the lines below it."""
    transcript = "".join(BLOCK.findall(page.read_text("utf-8")))
    return [part.split("\n", 1) for part in re.split(r"(?m)^\$ ", transcript)[1:]]


def typist(shown):
    lines = iter([*re.findall(r"(?m)^> (.*)", shown), "quit"])

    def type_next(prompt):
        if (line := next(lines)) != "quit":
            print(prompt + line)
        return line

    return type_next


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_worked_example_prints_what_it_shows(page, factdesk, monkeypatch):
    trace = None
    for command, shown in commands(page):
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).write_text(shown, "utf-8")
            continue
        assert program == "factdesk"
        monkeypatch.setattr("builtins.input", typist(shown))
        printed = factdesk(*(trace if each == "ID" else each for each in arguments))
        assert doctest.OutputChecker().check_output(shown.strip(), printed.strip(), LOOSELY), (
            printed
        )
        trace = [trace, *re.findall(r"/traces/(\w+)", printed)][-1]


def test_each_start_page_has_one():
    assert {page.stem for page in PAGES} >= {"asking", "traces", "data", "operations"}
