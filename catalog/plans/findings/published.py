"""What the publisher's own figures say of the method and the files behind a result."""

from collections.abc import Collection, Iterator

from catalog.prose import listed
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure
from catalog.semantics.slices import Slice
from catalog.types import Finding
from catalog.warehouse.manifest import Check


class Vouching:
    """The checks of one series, the nearest to a slice, in the years whose tables were read."""

    def __init__(self, model: Model, slice: Slice, tables: Collection[str]) -> None:
        self._model, self._slice = model, slice
        self._read = [check for check in model.checks if set(check.tables) <= set(tables)]
        own = [
            check
            for check in self._read
            if _recipe(model.pack.measures.get(check.measure)) == _recipe(slice.measure)
        ]
        nearest = max(own, key=self._nearness, default=None)
        self._checks = [check for check in own if nearest and check.title == nearest.title]

    @property
    def method(self) -> Iterator[str]:
        if same := [check for check in self._checks if check.verdict == "reproduced"]:
            kind = self._model.period_kind(self._slice.measure)
            figures = [f"{check.published:,.15g} ({kind.in_short(check.year)})" for check in same]
            yield (
                f"Checked: for {same[0].title}, this method reproduces {same[0].publisher}'s "
                f"published national figure{'s' * bool(same[1:])}: {listed(figures)}."
            )
        yield from (self._revision(check) for check in self._checks if check.verdict == "revised")

    @property
    def findings(self) -> Iterator[Finding]:
        slice = self._slice
        for check in self._checks:
            whole = self._filters(check) == slice.filters and not (slice.groups or slice.exclude)
            if check.verdict == "revised" and whole:
                yield Finding(rule="revised", severity="note", message=self._revision(check))
        if slice.conditions and (
            part := next((c for c in self._read if c.verdict == "extract"), None)
        ):
            text = f"Only an extract is loaded, and this covers no more. {part.difference}."
            yield Finding(rule="extract", severity="warning", message=text)

    def _revision(self, check: Check) -> str:
        when = self._model.period_kind(self._slice.measure).in_words(check.year)
        return (
            f"{check.publisher}'s latest national figure for {check.title} is "
            f"{check.published:,.15g} ({when}); the loaded release gives {check.computed:,.15g}."
        )

    def _filters(self, check: Check) -> dict[str, tuple[str, ...]]:
        defaults = {id: (value,) for id, value in self._slice.measure.defaults.items()}
        return defaults | {id: tuple(map(str, values)) for id, values in check.filters.items()}

    def _nearness(self, check: Check) -> int:
        asked = self._slice.filters
        return sum(
            1 if asked.get(id) == values else -1 for id, values in self._filters(check).items()
        )


def _recipe(measure: Measure | None) -> object:
    """Two measures may be one under two names."""
    return measure and ((measure.of, measure.over) if measure.of else measure.id)
