"""What is particular to a data set stays in its pack. Comments may give examples from any."""

import ast
import re

from tests.project import ROOT

PARTICULAR = re.compile(
    r"college|student|institution|enrol|campus|universit|tuition|freshm|faculty|unitid|\bcip\b"
    r"|ipeds|\bnces\b|\bacs\b",
    re.IGNORECASE,
)
# An argument of query_measure, which programs rely on.
PUBLIC = re.compile(r"same_institutions")
# Everything but the packs' own folders.
CORE = [
    path
    for package in ("bot", "catalog", "mcp_server")
    for path in sorted((ROOT / package).rglob("*"))
    if path.suffix in (".py", ".yaml", ".html", ".md", ".js")
    and ROOT / "catalog" / "packs" not in path.parents[1:]
]


def without_commentary(path):
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return re.sub(r"(^|\s)#.*", "", text) if path.suffix == ".yaml" else text
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_the_core_has_no_word_or_name_of_a_pack():
    found = {
        str(path.relative_to(ROOT)): sorted(set(words))
        for path in CORE
        if (words := PARTICULAR.findall(PUBLIC.sub("", without_commentary(path))))
    }
    assert len(CORE) > 100 and found == {}
