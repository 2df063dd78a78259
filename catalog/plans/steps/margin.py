"""Margin: answer with an estimate's margin of error, and not with the estimate."""

from dataclasses import replace
from typing import Literal

from catalog.errors import Refusal
from catalog.plans.frame import Frame
from catalog.plans.margins import margin_of
from catalog.plans.pipeline import Step
from catalog.plans.words.sentences import Sentences, Wording


class Margin(Step):
    margin: Literal[True]

    def apply(self, frame: Frame) -> Frame:
        if not frame.one_figure("A margin of error").sampled:
            raise Refusal("That figure is not from a sample, so it has no margin of error.")
        if frame.keys or frame.periods:
            return frame
        return replace(frame, tell=_tell).saying(details=["the margin of error"])


def _tell(said: Sentences) -> Wording | None:
    column = margin_of(said.figure.column)
    if not (row := said.only) or row.cells[column] is None:
        return None
    margin, estimate = row.reference(column), row.reference(said.figure)
    text = f"the margin of error on the {said.subject} {said.when(row)} is ±{margin}"
    return said.say(f"{text}, around an estimate of {estimate}", margin)
