"""From the periods that a question mentions to a measure's file years."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from catalog.prose import listed
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.semantics.periods import PeriodKind
from catalog.types import Mention, Rival

RELATIVE = ("step", "window", "newest")
OPEN = ("since", "base")  # roles that call for a second period


@dataclass
class Years:
    years: list[int]
    continuous: bool = False  # every year between them too
    notes: list[str] = field(default_factory=list)

    def moved(self, kind: PeriodKind, to: PeriodKind) -> list[int | str]:
        """The same school years, as a request's periods for a measure of another kind."""
        years = [year + kind.starts - to.starts for year in self.years]
        return [f"{years[0]} to {years[-1]}"] if self.continuous and len(years) > 1 else [*years]


def read_years(
    periods: Sequence[Mention], kind: PeriodKind, newest: Callable[[], int], changing: bool
) -> Years:
    written = [each for each in periods if each.name not in RELATIVE]
    if not changing and [each.role for each in written] in (["from"], ["from", ""]):
        written[0] = as_a_class(written[0])  # "freshmen from fall 2021 who came back"
    if changing and any("cohort" in each.senses for each in written):
        written = list(map(as_a_class, written))  # "from the 2011 class to 2016"
    years = [file_year(each, kind) for each in written]
    if is_one_class(written, kind) and not changing:
        return Years(years[-1:])
    periods = [e for e in periods if changing or not is_the_outcome(e, written, kind)]
    if lapses := [each for each in periods if is_a_lapse(each, written) and not changing]:
        raise Unplaced(lapses)
    found = Years(years, notes=conventions(written, kind))
    anchor = max(years, default=None)
    for mention in periods:
        if mention.name in RELATIVE:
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


def form_read(mention: Mention, kind: PeriodKind) -> str | None:
    return next((form for form in mention.senses if form == "year" or form in kind.reads), None)


def file_year(mention: Mention, kind: PeriodKind) -> int:
    """A bare year is the file's: the fall of that year, or the twelve months that end in it."""
    form = form_read(mention, kind)
    if form is None:
        raise mismatch(mention, kind)
    shifts = {str(name): shift for name, shift in kind.reads.items()}
    return int(mention.senses[form][0]) + shifts.get(form, 0)


def mismatch(mention: Mention, kind: PeriodKind) -> Ambiguous:
    """Such as an endowment "in fall 2021": offer the periods on either side."""
    same = int(mention.values[0]) - ("fiscal" in mention.senses) - kind.starts
    labels = {year: kind.in_short(year) for year in (same, same - 1 if kind.starts else same + 1)}
    rivals = [
        Rival(
            label=label,
            means=[mention.model_copy(update={"senses": {"year": [year]}, "words": label})],
        )
        for year, label in labels.items()
    ]
    ask = f"This is not reported for “{mention.words}”. Which period do you mean?"
    return Ambiguous(ask, rivals, mention)


def conventions(periods: Sequence[Mention], kind: PeriodKind) -> list[str]:
    """Say how periods were read, if another reading was possible."""
    read = [each for each in periods if each.words and is_converted(each, kind)]
    if not read:
        return []
    typed = listed([*dict.fromkeys(f"“{each.words}”" for each in read)])
    meant = listed([kind.in_words(file_year(each, kind)) for each in read])
    return [f"{typed} {'are' if '” and “' in typed else 'is'} read as {meant}."]


def is_converted(mention: Mention, kind: PeriodKind) -> bool:
    year = file_year(mention, kind)
    if mention.words in (kind.in_words(year), kind.in_short(year)):
        return False
    spanned = "-" in kind.in_words(year)
    return form_read(mention, kind) in ("year", "fiscal" if spanned else "span")


def as_a_class(period: Mention) -> Mention:
    return period.model_copy(update={"senses": {"cohort": period.values} | period.senses})


def is_the_outcome(step: Mention, written: Sequence[Mention], kind: PeriodKind) -> bool:
    """As in "of 2016's class, who came back a year later?" and "last year's class, in 2017"."""
    if len(written) != 1 or step.name != "step" or step.joiner not in ("", ",") or step.role:
        return False
    steps = int(step.values[0]) if "cohort" in written[0].senses else -int(step.values[0])
    return steps == kind.reads.get("cohort")


def is_a_lapse(step: Mention, written: Sequence[Mention]) -> bool:
    """In "of 2017's class, who were back two years later?", the step names no second class."""
    classes = any("cohort" in each.senses for each in written)
    return classes and step.name == "step" and step.joiner in ("", ",") and not step.role


def is_one_class(periods: Sequence[Mention], kind: PeriodKind) -> bool:
    """Retention "from fall 2020 to fall 2021" is one figure, not two."""
    if len(periods) != 2 or "cohort" not in kind.reads or "cohort" in periods[1].senses:
        return False
    first, second = (int(each.values[0]) for each in periods)
    spanned = "cohort" in periods[0].senses or (
        periods[1].role == "until" and kind.reads["cohort"] == 1
    )
    return (
        spanned and second - first == kind.reads["cohort"] and file_year(periods[1], kind) == second
    )
