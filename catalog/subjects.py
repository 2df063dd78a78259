"""What a data set covers, by subject and period."""

from typing import Any

from catalog.measures import Model, loaded_years
from catalog.packs import pack_folder, read_part
from catalog.types import Subject

LISTED_MEASURES = 12


def subjects(model: Model) -> list[Subject]:
    found = (_subject(model, title, **entry) for title, entry in _outline(model).items())
    return [subject for subject in found if subject]


def _outline(model: Model) -> dict[str, Any]:
    """The pack's own, or else the whole data set as one subject."""
    dataset = model.version.datasets[model.dataset]
    own = read_part(pack_folder(model.version, model.dataset), "subjects.yaml")
    return dict(own or {dataset.title: {"measures": [*model.measures][:LISTED_MEASURES]}})


def _subject(model: Model, title: str, measures: list[str], example: str = "") -> Subject | None:
    years = loaded_years(model, measures[0]) if measures else []
    if model.years and not years and measures and model.measures[measures[0]].period:
        return None
    kind = model.period_kind(measures[0]) if years else None
    return Subject(
        dataset=model.dataset,
        title=title,
        periods=kind.listed(years) if kind else "no period is stated",
        measures=[model.measures[measure].title for measure in measures],
        example=example.format(period=kind.in_words(years[-1])) if kind and example else None,
    )
