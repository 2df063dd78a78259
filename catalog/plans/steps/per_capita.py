"""Per capita: a figure for each so many people who live in its state or county."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from pydantic import Field

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.frame import Figure, Frame, Key
from catalog.plans.margins import Estimate
from catalog.plans.pipeline import Step
from catalog.plans.steps.joining import Pair
from catalog.plans.words.names import Name, Place, first_few
from catalog.prose import listed, lowered
from catalog.semantics.dimensions import Dimension
from catalog.semantics.geography import MOST, state_code
from catalog.semantics.model import Model
from catalog.semantics.residents import Residents
from catalog.semantics.sql import Select, aliased, literal, name, nested
from catalog.semantics.values import coded_values
from catalog.types import Finding, Meaning

MAX_NAMED = 20
NATION = ""  # its code


class PerCapita(Step):
    per_capita: int = Field(ge=1, le=1_000_000)  # residents

    def apply(self, frame: Frame) -> Frame:
        figure = frame.one_figure("A rate per capita")
        if not figure.additive or figure.sides:
            raise Refusal(
                f"A rate per capita needs a count or a total, not {lowered(figure.title)}."
            )
        frame, residents = frame.settled(), Residents(frame.model)
        places, years = _Places(frame, residents), _years(frame, residents)
        people = Figure(
            frame.free("residents"),
            "Residents",
            "people",
            Name(places.whose, counts=True),
            Place(),
            Meaning(subject=""),
            additive=True,
        )
        rate = margins.quotient(figure.estimate, Estimate(name(people.column)))
        rate = rate.through(f"{self.per_capita} * {{}}") if self.per_capita > 1 else rate
        per = f"per {self.per_capita:,} {places.whose}"
        per = per if self.per_capita > 1 else f"per {places.whose.replace('residents', 'resident')}"
        derived = figure.derived(
            "per",
            rate,
            column=frame.free(f"{figure.column}_per_capita"),
            title=f"{figure.title} {per}",
            unit="dollars" if figure.unit == "dollars" else None,
            name=replace(figure.name, tail=f"{figure.name.tail} {per}".strip()),
            periods=figure.periods,
            scope={"against": frame.meaning(people)},
        )
        both = _beside(frame, places, years, people.column)
        when = listed([f"July {year}" for year in sorted({*years.values()})])
        return (
            Pair(both, figure, people)
            .giving("per_capita", derived, rate)
            .saying(
                method=[f"Residents are all who lived there, by the estimates for {when}."],
                provisos=[] if frame.time else [f"using the population of {when}"],
                findings=places.findings(),
            )
        )


@dataclass
class _Places:
    """The place of each row or, if the rows name none, of them all."""

    frame: Frame
    residents: Residents

    def __post_init__(self) -> None:
        frame, model = self.frame, self.frame.model
        kinds = {id: kind for id, d in model.dimensions.items() if (kind := _kind_of(model, d))}
        filters, keys = frame.phrases.slice.filters, {key.id: key for key in frame.keys}
        used = {kinds[id]: id for id in (*filters, *keys) if id in kinds}
        if frame.by_entity and model.entity and model.entity.directory:
            raise Refusal("A rate per capita is for a state or a county. Break it down by one.")
        self.keys: list[Key] = [keys[id] for id in used.values() if id in keys]
        self.whose = "residents"
        self.codes: dict[tuple[object, ...], list[str | None]] = {}
        if not used:
            self.whose, self.codes = "U.S. residents", {(): [NATION]}
            if not any(
                len(_values(model, model.dimension(id))) >= 50
                for id in kinds
                if kinds[id] == "state"
            ):
                raise Refusal("A rate per capita needs a state or a county. Name or list them.")
        elif any(id in kinds for id in frame.phrases.slice.exclude) and not self.keys:
            raise Refusal("A rate per capita cannot leave out a place. Name those that you want.")
        else:
            self._match(used)

    def _match(self, used: dict[str, str]) -> None:
        frame, ids = self.frame, [key.id for key in self.keys]
        cells = [f"CAST({name(key.column)} AS VARCHAR)" for key in self.keys]
        select = f"SELECT DISTINCT {', '.join(cells)} FROM {frame.source}"
        rows = frame.model.fetch(frame.context.statement.ending_in(select)) if ids else [()]

        def values(kind: str, row: tuple[object, ...]) -> tuple[object, ...]:
            id = used.get(kind, "")
            return (row[ids.index(id)],) if id in ids else frame.phrases.slice.filters.get(id, ())

        home = None
        if "county" in used:
            every = _values(frame.model, frame.model.dimension(used["county"]))
            home = self.residents.counties.home_of(every) if "state" not in used else None
        for row in map(tuple, rows):
            states = [state_code(each) for each in values("state", row)]
            within = states[0] if len(states) == 1 else home
            counties = [self.residents.counties.code(c, within) for c in values("county", row)]
            self.codes[row] = counties or states
        if not any(all(codes) for codes in self.codes.values()):
            raise Refusal("No population estimate is for that place. Give its state as well.")
        if not ids and frame.phrases.slice.filters.keys() - {*used.values()}:
            self.whose = f"{'county' if 'county' in used else 'state'} residents"

    def findings(self) -> Iterator[Finding]:
        rows = [row for row, codes in self.codes.items() if None in codes]
        if names := sorted(", ".join(str(cell or "blank") for cell in row) for row in rows):
            text = f"Left out, with no matching population: {first_few(names, MAX_NAMED, '; ')}."
            yield Finding(rule="unmatched", severity="warning", message=text)
        counts = [code for codes in self.codes.values() if None not in codes for code in codes]
        if self.keys and len(counts) > len(set(counts)):
            raise Refusal("One place is spelled in two ways here. Mend the spellings first.")


def _beside(
    frame: Frame, places: _Places, years: dict[int | date | None, int], column: str
) -> Frame:
    """The frame's rows, each with its residents."""
    add, time = frame.context.statement.add, [name(frame.time.column)] if frame.time else []
    selects, digits = [], max(len(c or "") for codes in places.codes.values() for c in codes)
    for key, year in years.items():
        selects.append(select := places.residents.select(year, digits))
        select.columns += [f"{literal(key)} AS {time[0]}"] if key else []
    keys = [f"place_{at}" for at, _ in enumerate(places.keys)]
    pairs = ", ".join(
        f"({', '.join(literal(str(cell)) for cell in (*row, code))})"
        for row, codes in places.codes.items()
        if None not in codes
        for code in codes
    )
    matched = f"(VALUES {pairs}) AS places({', '.join([*keys, 'code'])})"
    estimates = nested("\nUNION ALL\n".join(map(str, selects)))
    shown = [*keys, *(f"{each} AS residents_period" for each in time)]
    total = Select([*shown, aliased("sum(residents)", column)], f"{estimates} AS estimates")
    total.source += f"\nJOIN {matched} USING (code)"
    source = add("residents_of_places", replace(total, group_by=[*keys, *time]))
    tests = [
        f"CAST({name(k.column)} AS VARCHAR) = {own}"
        for k, own in zip(places.keys, keys, strict=True)
    ]
    tests += [f"{each} = residents_period" for each in time]
    joined = f"{frame.source} LEFT JOIN {source} ON {' AND '.join(tests) or 'TRUE'}"
    return frame.then("side_by_side", Select([*frame.columns, name(column)], joined))


def _years(frame: Frame, residents: Residents) -> dict[int | date | None, int]:
    """For each period, the year in which it begins."""
    if not frame.time:
        return {None: max(residents.tables)}
    if any((each.days.last - each.days.first).days > 366 for each in frame.time.periods):
        raise Refusal("A rate per capita needs the population of one year. Name a year.")
    return {each.key: each.days.first.year for each in frame.time.periods}


def _kind_of(model: Model, dimension: Dimension) -> str | None:
    """A county is known by its title, since its names are those of towns and people too."""
    words = f"{dimension.id} {dimension.title}".casefold().replace("_", " ").split()
    if words[0] in ("county", "parish") or {"county", "parish"} >= {words[-1]}:
        return "county"
    values = [each for each in _values(model, dimension) if not each.isdigit() or "fips" in words]
    is_state = values and sum(map(bool, map(state_code, values))) >= MOST * len(values)
    return (
        "state" if is_state and (not dimension.words or " from " not in dimension.words) else None
    )


def _values(model: Model, dimension: Dimension) -> list[str]:
    return [*(dimension.values or coded_values(model, dimension))]
