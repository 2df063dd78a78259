"""The angles from which a subject can be investigated, each as a query that the data can answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from catalog.errors import Refusal
from catalog.packs.parts import pack_folder, read_part
from catalog.plans import compile_request, loaded_years, measure_for
from catalog.plans.findings.breaks import breaks
from catalog.prose import lowered
from catalog.semantics.model import Model
from catalog.types import Angle, MeasureRequest

YEARS_BACK = 5


class Recipe(BaseModel, extra="forbid"):
    """A pack's angles.yaml explains the fields."""

    title: str
    closing: bool = False
    by: str | None = None
    without: list[str] = []
    sets: dict[str, Any] = {}
    analysis: Literal["drivers", "outliers"] | None = None
    unless: list[str] = []
    totals: bool | None = None
    caveat: str = "A small group can swing on very little, so check its size."
    next: str = "Ask me “What’s the story for {}?”"


class Angles:
    def __init__(self, model: Model, asked: MeasureRequest) -> None:
        """Raises Refusal if the request is no subject for an investigation."""
        if asked.rank or asked.gap or asked.peers or asked.measures[1:]:
            raise Refusal("An investigation starts from a single figure, not a ranking or a gap.")
        self.model = model
        self.recipes = recipes(model)
        plain = asked.model_copy(update={"by": [], "change": None})
        self.loaded = _years(model, plain.model_copy(update={"periods": ["all"]}))
        self.asked = _years(model, plain) if asked.periods else []
        self.years = self._ends()
        measure = measure_for(model, plain)
        self.kind = model.period_kind(measure.id)
        self.adds_up = measure.additive and not (asked.share or asked.per or asked.across)
        change = "difference" if measure.unit == "percent" or asked.share else "percent"
        changing = {"periods": [_span(self.years)], "change": change}
        self.subject = plain.model_copy(update=changing if self.years[1:] else {})
        self.subject.same_institutions |= self._is_reclassified(self.subject, "warning")

    @property
    def assumptions(self) -> list[str]:
        if self.asked[1:] or not self.years[1:]:
            return []
        first, last = map(self.kind.in_words, self.years)
        return [f"The change is taken from {first} to {last}. Name other years to move it."]

    def history(self) -> MeasureRequest | None:
        """The unbroken run of periods that the subject's lie in, if it is longer."""
        run = self._run(self.years[-1]) if self.years else []
        if len(run) < 3 or run[0] > self.years[0] or [run[0], run[-1]] == self.years:
            return None
        return self.subject.model_copy(update={"periods": [_span(run)], "change": None})

    def offered(self) -> Iterator[Angle]:
        """Those of the pack that suit the subject or, with no pack, one for each dimension."""
        for id in self.recipes or self.model.dimensions_of(self.subject.measures[0]):
            with suppress(Refusal):
                yield self.angle(id)

    def angle(self, id: str) -> Angle:
        """By a recipe's id or a dimension's. Raises Refusal with why it does not suit."""
        recipe = self.recipes.get(id) or Recipe(
            title=f"By {lowered(self.model.dimension(id).title)}", by=id
        )
        request = self._request(recipe)
        if self._is_idle(recipe, request):
            raise Refusal(f"“{recipe.title}” would add nothing here.")
        about = recipe.model_dump(include=set(Angle.model_fields))
        if self._is_reclassified(request, "warning", "note"):
            request.same_institutions = True
        if request.same_institutions and self.model.entity and not recipe.closing:
            about["caveat"] = (
                f"Only {self.model.entity.noun} in the same group throughout are counted."
            )
        return Angle(id=id, request=request, **about)

    def _is_reclassified(self, request: MeasureRequest, *severities: str) -> bool:
        """Whether entities that changed their kind make much of its change. Raises Refusal."""
        frame = compile_request(self.model, request).frame
        found = breaks(frame, []) if request.change and not frame.by_entity else []
        return any(f.rule == "reclassification" and f.severity in severities for f in found)

    def _request(self, recipe: Recipe) -> MeasureRequest:
        request = MeasureRequest.model_validate(self.subject.model_dump() | recipe.sets)
        request.filters = {k: v for k, v in request.filters.items() if k not in recipe.without}
        if recipe.by:
            request.by, request.periods = [recipe.by], [*self.years]
        if recipe.analysis:
            request.change = None
        if request.peers:
            request.periods = [*self.years[-1:]]
        if "thresholds" in recipe.sets:
            for size in request.thresholds:  # as of the last period, or the newest before it
                known = loaded_years(self.model, size.measure or request.measures[0])
                size.periods = [*[year for year in known if year <= max(self.years)][-1:]]
            request.thresholds += self.subject.thresholds
        return request

    def _is_idle(self, recipe: Recipe, request: MeasureRequest) -> bool:
        subject = self.subject
        single = {name for name, values in subject.filters.items() if len(values) == 1}
        narrowed = single.intersection(recipe.unless) or recipe.by in (*single, *subject.share)
        same = not recipe.by and request == subject
        same |= recipe.sets.get("measures") == subject.measures
        timeless = recipe.closing and not subject.change
        return bool(narrowed or same or timeless or recipe.totals not in (None, self.adds_up))

    def _ends(self) -> list[int]:
        """As asked; or a period and the one before it; or the newest few."""
        if self.asked[1:]:
            return [self.asked[0], self.asked[-1]]
        if not self.loaded:
            return []
        last = (self.asked or self.loaded)[-1]
        before = [year for year in self.loaded if year < last][-1:]
        recent = [year for year in self._run(last) if last - YEARS_BACK <= year < last][:1]
        return [*(before if self.asked else recent or before), last]

    def _run(self, year: int) -> list[int]:
        first = last = year
        while first - 1 in self.loaded:
            first -= 1
        while last + 1 in self.loaded:
            last += 1
        return list(range(first, last + 1))


def recipes(model: Model) -> dict[str, Recipe]:
    listed = read_part(pack_folder(model.version, model.dataset), "angles.yaml")
    return TypeAdapter(dict[str, Recipe]).validate_python(listed or {})


def _span(years: Sequence[int]) -> str:
    return f"{years[0]} to {years[-1]}"


def _years(model: Model, request: MeasureRequest) -> list[int]:
    timeless = request.model_copy(update={"thresholds": [], "same_institutions": False})
    return compile_request(model, timeless).years
