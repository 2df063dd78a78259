"""One sentence for each shape of request. Figures are masked; test_figures checks them."""

import re
from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["shape"] for case in CASES])
def test_sentence(ask, case):
    options = dict(case["request"])
    plan = (answer := ask(*options.pop("measures"), **options)).plan
    figures = {name for name, column in plan.columns.items() if column.meaning} - {"rank"}
    sentence = answer.said.sentence
    masked = re.sub(
        r"\{r1[^.]*\.(\w+)[^}]*\}", lambda m: "#" if m[1] in figures else m[0], sentence
    )
    assert answer.printed(masked) == case["says"]
