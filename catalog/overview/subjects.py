"""What a data set covers, by subject and period."""

from typing import Any

from catalog.packs.parts import pack_folder, read_part
from catalog.plans import loaded_years
from catalog.semantics.model import Model
from catalog.types import Filters, Subject

LISTED_MEASURES = 12


def subjects(model: Model) -> list[Subject]:
    found = (_subject(model, title, **entry) for title, entry in _outline(model).items())
    return [subject for subject in found if subject]


def _outline(model: Model) -> dict[str, Any]:
    """The pack's own, or else the whole data set as one subject."""
    dataset = model.version.datasets[model.dataset]
    own = read_part(pack_folder(model.version, model.dataset), "subjects.yaml")
    main = [id for id, measure in model.measures.items() if not measure.minor]
    return dict(own or {dataset.title: {"measures": main[:LISTED_MEASURES]}})


def _subject(
    model: Model, title: str, measures: list[str], example: str = "", filters: Filters | None = None
) -> Subject | None:
    """Headed by the first of its measures that is loaded."""
    years = {id: loaded_years(model, id, filters) for id in measures}
    by_periods: dict[str, list[str]] = {}
    for id in measures:
        if years[id] or not (model.years and model.measures[id].period):
            periods = model.period_kind(id).listed(years[id]) or "no period is stated"
            by_periods.setdefault(periods, []).append(model.measures[id].title)
    if measures and not by_periods:
        return None
    periods = next(iter(by_periods), "no period is stated")
    newest = years[measures[0]][-1:] if example and measures else []
    return Subject(
        dataset=model.dataset,
        title=title,
        periods=periods,
        measures=by_periods.pop(periods, []),
        other_periods=by_periods,
        example=example.format(period=model.period_kind(measures[0]).in_words(*newest))
        if newest
        else None,
    )
