"""A read, and the steps that follow it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from catalog.plans.frame import Context, Frame

if TYPE_CHECKING:
    from catalog.plans.steps.read import Read


class Step(BaseModel, ABC, extra="forbid"):
    """Its fields are what a caller writes in `then`, and the first of them names its kind."""

    @abstractmethod
    def apply(self, frame: Frame) -> Frame:
        """Raises Refusal, with the mend, if it does not suit the frame."""

    def for_the_whole(self) -> "Step | None":
        """What takes its place when a share's whole is counted."""
        return self


@dataclass(frozen=True)
class Pipeline:
    read: "Read"
    steps: tuple[Step, ...] = ()

    def run(self, context: Context) -> Frame:
        frame = self.read.apply(context)
        for step in self.steps:
            frame = advance(frame, step)
        return frame

    def reading(self, **changes: Any) -> "Pipeline":
        return replace(self, read=replace(self.read, **changes))


def advance(frame: Frame, step: Step) -> Frame:
    done = step.apply(frame)
    return replace(done, pipeline=replace(frame.pipeline, steps=(*frame.pipeline.steps, step)))
