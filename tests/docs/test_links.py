"""Whatever the manual points to is there, and so is whatever points to the manual."""

import re

import pytest

from tests.project import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = ("bot", "catalog", "mcp_server", "tests", "deploy", "docs")
LINK = re.compile(r"(?:\]\(|src=\")(?!https?:)([^)\"#]*)#?([^)\"]*)")
PATH = re.compile(rf"(?<![\w/.:])(?:{'|'.join(FOLDERS)})/[\w/.-]*\w")
NOT_SOURCE = {
    "deploy/factdesk",
    "deploy/factdesk.env",
}  # a Deployment; a file that the reader makes
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    found = LINK.findall(prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@each_page
def test_every_source_path_exists(page):
    named = set(PATH.findall(page.read_text("utf-8"))) - NOT_SOURCE
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    assert set(ROOT.glob("docs/*.md")) - {target for target, _ in links(PAGES[0])} == set()


def test_the_pages_that_the_product_names_exist():
    files = [*ROOT.glob("deploy/*.*")]
    files += [file for folder in FOLDERS[:3] for file in ROOT.glob(f"{folder}/**/*.py")]
    named = {
        path for file in files for path in re.findall(r"docs/\S+\.md", file.read_text("utf-8"))
    }
    assert [path for path in named if not (ROOT / path).exists()] == []
