"""Question files, and how an answer is judged against a line of one."""

import json
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

import us
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator

from bot.turn import legible
from mcp_server.types import Answer, Refusal

Verdict = Literal["exact", "wrong", "asked", "declined", "unscored", "failed"]


class Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    question: Annotated[str, AfterValidator(legible)]
    kind: str = "question"
    file: Path | None = None
    thread: list[str] | None = None
    expect: Literal["number", "label", "clarify", "decline"] | None = None
    value: float | str | None = None
    tolerance: float | None = None

    @model_validator(mode="after")
    def _has_its_value(self) -> Self:
        if self.expect in ("number", "label") and self.value is None:
            raise ValueError(f"expect is {self.expect!r}, but there is no value")
        if self.expect == "number":
            self.value = float(self.value or 0)
        return self


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            if line.strip():
                cases.append(Case.model_validate({"id": number} | json.loads(line)))
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            raise Refusal(f"{path}, line {number}: {where} {fault['msg']}") from error
        except (ValueError, TypeError) as error:
            raise Refusal(f"{path}, line {number} is not one JSON object in UTF-8.") from error
    if repeated := [name for name, n in Counter(case.id for case in cases).items() if n > 1]:
        raise Refusal(f"{path}: the id {repeated[0]!r} is used more than once.")
    if len({case.file is None for case in cases}) > 1:
        raise Refusal(f"{path}: either every line names a file, or none does.")
    for case in cases:
        case.file = case.file and path.parent / case.file
        if case.file and not case.file.exists():
            raise Refusal(f"{path}: {case.id} is about {case.file}, which is not there.")
    return cases


def verdict(case: Case, answer: Answer) -> Verdict:
    """Asking or declining where that was due counts as exact."""
    if answer.status == "failed":
        return "failed"
    if case.expect is None:
        return "unscored"
    if answer.status == "clarify":
        return "exact" if case.expect == "clarify" else "asked"
    if answer.status == "declined":
        return "exact" if case.expect == "decline" else "declined"
    if case.expect == "label":
        return "exact" if _name(answer.value) == _name(case.value) else "wrong"
    return "exact" if _within(case, answer, case.tolerance or 0) else "wrong"


def is_near(case: Case, answer: Answer) -> bool:
    """Exact, or a number within 1%."""
    near = isinstance(case.value, float) and _within(case, answer, abs(case.value) / 100)
    return near or verdict(case, answer) == "exact"


def _name(label: object) -> str:
    """A state's postal code is its name, fiscal 2020 is 2020, and March 2020 is 2020-03."""
    text = " ".join(str(label).split()).removesuffix(".0").removeprefix("fiscal ")
    for written, plain in (("%B %d, %Y", "%Y-%m-%d"), ("%B %Y", "%Y-%m")):
        with suppress(ValueError):
            return datetime.strptime(text, written).strftime(plain)
    state = us.states.lookup(text.upper(), field="abbr")
    return str(state.name if state else text).casefold()


def _within(case: Case, answer: Answer, tolerance: float) -> bool:
    if case.expect != "number" or not isinstance(answer.value, int | float):
        return False
    return abs(answer.value - float(case.value or 0)) <= tolerance + 1e-9
