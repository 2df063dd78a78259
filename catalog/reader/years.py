"""From the periods that a question mentions to a measure's file years."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from catalog.measures.periods import PeriodKind
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.types import Mention, Rival

RELATIVE = ("step", "window", "newest")
OPEN = ("since", "base")  # roles that call for a second period


@dataclass
class Years:
    years: list[int]
    continuous: bool = False  # every year between them too
    notes: list[str] = field(default_factory=list)

    @property
    def periods(self) -> list[int | str]:
        if self.continuous and len(self.years) > 1:
            return [f"{self.years[0]} to {self.years[-1]}"]
        return [*self.years]


def read_years(
    periods: Sequence[Mention], kind: PeriodKind, newest: Callable[[], int], changing: bool
) -> Years:
    written = [each for each in periods if each.name not in RELATIVE]
    years = [file_year(each, kind) for each in written]
    found = Years(years, notes=[note for each in written for note in convention(each, kind)])
    if is_one_class(written, kind) and not changing:
        return Years(years[-1:])
    anchor = max(years, default=None)
    for mention in (each for each in periods if each.name in RELATIVE):
        add_relative(found, mention, anchor, newest, kind)
    roles = {each.role for each in periods}
    if len(found.years) == 1 and (roles & set(OPEN) or (changing and "from" in roles)):
        found.years.append(newest())
    found.continuous |= bool(roles & {"since", "until"})
    found.years = sorted(set(found.years))
    return found


def add_relative(
    found: Years, mention: Mention, anchor: int | None, newest: Callable[[], int], kind: PeriodKind
) -> None:
    steps = int(mention.values[0])
    end = newest() if anchor is None or mention.name == "newest" else anchor
    if mention.name == "window":
        found.years += [end - steps, end]
        found.continuous = True
    else:
        found.years.append(end + steps)
    if anchor is None and steps:
        found.notes.append(
            f"“{mention.words}” is counted from {kind.in_words(end)}, the newest loaded."
        )


def file_year(mention: Mention, kind: PeriodKind) -> int:
    reads = {"year": 0} | {str(form): shift for form, shift in kind.reads.items()}
    for form, (year,) in mention.senses.items():
        if form in reads:
            return int(year) + reads[form]
    if not kind.reads:
        raise Unplaced([mention])
    raise mismatch(mention, kind)


def mismatch(mention: Mention, kind: PeriodKind) -> Ambiguous:
    """Such as an endowment "in fall 2021": offer the periods on either side."""
    written = int(mention.values[0]) - ("fiscal" in mention.senses) - kind.starts
    rivals = [
        Rival(
            label=kind.in_short(year),
            means=[
                mention.model_copy(
                    update={"senses": {"year": [year]}, "words": kind.in_short(year)}
                )
            ],
        )
        for year in (written, written - 1 if kind.starts else written + 1)
    ]
    return Ambiguous(
        f"This is not reported for “{mention.words}”. Which period do you mean?", rivals, mention
    )


def convention(mention: Mention, kind: PeriodKind) -> list[str]:
    """Say how a period was read wherever another reading was possible."""
    words = kind.in_words(file_year(mention, kind))
    form = next(form for form in mention.senses if form == "year" or form in kind.reads)
    converted = (
        form == "year"
        or (form == "span" and "-" not in words)
        or (form == "fiscal" and "-" in words)
    )
    if not converted or mention.words in (words, kind.in_short(file_year(mention, kind))):
        return []
    return [f"“{mention.words}” is read as {words}."]


def is_one_class(periods: Sequence[Mention], kind: PeriodKind) -> bool:
    """Retention "from fall 2020 to fall 2021" is one figure, not two."""
    if len(periods) != 2 or "cohort" not in kind.reads or "cohort" in periods[1].senses:
        return False
    first, second = (int(each.values[0]) for each in periods)
    spanned = "cohort" in periods[0].senses or periods[1].role == "until"
    return (
        spanned and second - first == kind.reads["cohort"] and file_year(periods[1], kind) == second
    )
