"""The measures that a table's profile gives grounds for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from catalog.prose import listed, lowered, plural, raised
from catalog.semantics.sql import name
from catalog.sources.files.meaning.fields import Field, counts_things, role_of
from catalog.sources.files.meaning.lookups import Lookup
from catalog.sources.files.meaning.naming import noun_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.pack.dimensions import Dimensions, PackEntry
from catalog.sources.files.pack.sources import Sources
from catalog.sources.files.wording import plain, quoted
from catalog.types import ROW_NUMBER

MEANS = ("average", "of_averages")
MAX_WEIGHTS = 3  # columns by which a rate can be weighted
MIN_SERIAL = 20  # fewer rows may count up by chance
MAX_WEIGHTED = 12  # rates that can be


@dataclass
class Derived:
    """A measure, and the words that pick it from among a column's measures."""

    id: str
    entry: PackEntry
    field: Field | None = None
    figures: Sequence[str] = ("",)  # any one of these topics
    phrases: Sequence[str] = ()  # any one of these must be said too
    kind: str = ""  # which of a column's figures it is, for the reader's guesses
    over_years: bool = False
    across: bool = False  # it is of several columns, and not of the rows


@dataclass
class Derivation:
    """`taken` is the ids in use, which the tables of one data set share."""

    profile: Profile
    taken: set[str]
    dated: bool  # any table of the data set has a time
    suffix: str = ""  # names the table, among several
    lookups: Sequence[Lookup] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.dimensions = Dimensions(self.profile, self.dated)
        self.ids, self.sources = self.dimensions.ids, Sources(self.profile, self.dimensions)
        self.taken.update(self.dimensions.entries)
        self.across = ""  # the dimension whose values are its columns
        self.singular, self.noun = self.profile.noun, plural(self.profile.noun)

    def measures(self) -> Iterator[Derived]:
        for each in self.profile.each("amount", "rate", "number"):
            own = [*self._of_column(each)] if not (each.spread or self.is_serial(each)) else []
            if own and own[0].entry.get("single"):
                own[0].entry["offers"] = [other.id for other in own[1:]]
            yield from own
        if not self.profile.wide:
            yield self._count()
            yield from self._distinct_counts()

    def is_serial(self, field: Field) -> bool:
        """Whether it only numbers the rows: in an unbroken run, or under the name of one row."""
        column = field.column
        if field.role != "number" or column.type != "BIGINT" or column.filled < MIN_SERIAL:
            return False
        named = plural(field.words) in self.profile.frame.family.name.split("_")
        unbroken = column.high - column.low < 1.02 * column.filled
        return bool(named or unbroken) and len({*column.sample}) == len(column.sample)

    def _of_column(self, column: Field) -> Iterator[Derived]:
        title, id = column.prose, self.ids[column]
        total = self.entry(column, subject=self._unmistakable(_summed(column)), aggregate="sum")
        if column.role == "amount":
            yield (summed := self.derived(id, title, total, column, kind="own"))
            yield from self._rates(summed)
        else:
            own = self.entry(column, subject=lowered(title), aggregate="mean", single=_why(column))
            if self.profile.series is not None and not self.profile.yearly:
                own["over_time"] = "stock" if column.role == "rate" else own["over_time"]
            yield self.derived(id, title, own, column, kind="own")
        # A reply can show it to be an amount, and the offer that waited for the reply must run.
        if column.role == "number" or (column.role == "amount" and self._was_unclear(column)):
            figures = ["total", "count"] * (column.role == "number")  # else the plain one is meant
            title = self._unmistakable(f"total {lowered(title)}")
            summed_id = f"{'sum' if f'total_{id}' in self.ids.values() else 'total'}_{id}"
            total = total | {"minor": column.role == "amount"}
            yield self.derived(summed_id, title, total, column, figures, kind="total")
        if self.has_means and column is not self.profile.weight:
            yield self._mean(column, None if column.belongs_to else self.profile.weight)
            rates = self.profile.each("rate")[:MAX_WEIGHTED]
            for weight in self._weights if column in rates and not self.profile.weight else ():
                yield self._mean(column, weight, named=True)

    def _unmistakable(self, subject: str) -> str:
        """The sum of "doses" must not go by the header of another column, "total doses"."""
        headers = [lowered(each.prose) for each in self.profile.fields]
        rest = subject.removeprefix("total ")
        return f"sum of {rest}" if subject != rest and {subject, rest} <= {*headers} else subject

    def _was_unclear(self, column: Field) -> bool:
        about = f"{self.profile.frame.family.name}.{column.name}."
        settled = any(id.startswith(about) for id in self.profile.ledger.replies)
        return settled or bool(column.over_time and role_of(column) == "number")

    @property
    def has_means(self) -> bool:
        """With margins, it is clear which rows to average only if nothing else divides them."""
        labels = [each for each in self.profile.key if each.role != "period"]
        return not self.profile.margins or (len(labels) == 1 and labels[0].adds)

    @property
    def _weights(self) -> list[Field]:
        amounts = [
            each for each in self.profile.each("amount") if each.column.low >= 0 and not each.spread
        ]
        return sorted(amounts, key=lambda each: -each.column.high)[:MAX_WEIGHTS]

    def _mean(self, column: Field, weight: Field | None, named: bool = False) -> Derived:
        id, title = f"average_{self.ids[column]}", lowered(column.prose)
        entry = self.entry(column, subject=f"unweighted average of {title}", aggregate="mean")
        thing = noun_of(column.belongs_to[0]) if column.belongs_to else self.singular
        said = f"Each {thing} counts once in this average, whatever its size."
        if not column.belongs_to:
            entry["sources"] = self.sources.of_rows(entry["sources"][0]["value"])
        if weight:
            by = lowered(weight.prose)
            entry["sources"] = [each | {"weight": name(weight.name)} for each in entry["sources"]]
            entry["subject"], said = f"weighted average of {title}", f"Rows are weighted by {by}."
        entry |= {"assumption": " ".join([said, *self._dated_by]), "over_time": None}
        if not (weight and named):
            return self.derived(id, f"Average {title}", entry, column, MEANS, kind="average")
        phrases = [f"{how} {by}" for how in ("weighted by", "weighting by")] + [f"{by} weighted"]
        phrases += ["weighted"] * (len(self._weights) == 1)
        id, title = f"{id}_by_{self.ids[weight]}", f"Average {title} weighted by {by}"
        return self.derived(id, title, entry, column, [*MEANS, ""], phrases=phrases)

    def _rates(self, summed: Derived) -> Iterator[Derived]:
        """Over a figure of another table, which has a row for each of this one's places."""
        assert summed.field
        for lookup in self.lookups:
            per, id = lookup.per(summed.field), f"{summed.id}_per_{lookup.figure}"
            value = name(lookup.figure) + f" / {per}" * (per > 1)
            key = self.dimensions.rows([lookup.key])
            bottom = {
                "listed": False,
                "sources": [{"table": lookup.table, "value": value, "rows": key}],
            }
            top: PackEntry = summed.entry | {"listed": False}
            top["sources"] = [each | {"where": lookup.matched} for each in top["sources"][:1]]
            parts = [
                self.derived(f"{id}_{side}", title, entry, None)
                for side, title, entry in (
                    ("top", summed.field.prose, top),
                    ("bottom", lookup.words, bottom),
                )
            ]
            words = f"{lowered(summed.field.prose)} per {f'{per:,} ' * (per > 1)}{lookup.words}"
            entry = {
                "subject": f"rate of {words}",
                "of": {"measure": parts[0].id},
                "over": {"measure": parts[1].id},
                "period": summed.entry.get("period"),
                "assumption": " ".join(filter(None, [summed.entry["assumption"], lookup.said])),
            }
            yield from parts
            yield self.derived(id, words, entry, summed.field, phrases=lookup.phrases(per))

    def _count(self) -> Derived:
        weight = self.profile.weight
        entry: PackEntry = {
            "aggregate": "sum" if weight else "count",
            "unit": self.noun,
            "sources": self.sources.of_rows(name(weight.name) if weight else "1"),
            "subject": "number of {where}" if self.profile.entity and not weight else None,
            "assumption": " ".join(self._dated_by) or None,
        }
        if weight:
            entry["assumption"] = f"Rows are weighted by {lowered(weight.prose)}."
            entry["subject"] = f"weighted number of {self.noun}"
        return self.derived(
            "row_count", f"Number of {self.noun}", self.yearly(entry), None, ["count"], kind="count"
        )

    def _distinct_counts(self) -> Iterator[Derived]:
        for each in self.profile.each("label", "code"):
            noun = plural(noun_of(each))
            if noun != self.noun and each.name != ROW_NUMBER:
                parts = ", ".join(name(part.name) for part in (each, *each.within))
                value = f"CASE WHEN {name(each.name)} IS NOT NULL THEN concat_ws(', ', {parts}) END"
                sources = self.sources.of_rows(value if each.within else parts)
                entry = {"aggregate": "distinct", "unit": noun, "sources": sources}
                entry["subject"] = f"number of different {noun}"
                id, title = (
                    f"distinct_{self.ids[each]}",
                    f"Number of different {plural(lowered(each.prose))}",
                )
                yield self.derived(id, title, self.yearly(entry), each, ["count"], kind="distinct")

    def derived(
        self,
        id: str,
        title: str,
        entry: PackEntry,
        column: Field | None,
        figures: Sequence[str] = ("",),
        **rest: Any,
    ) -> Derived:
        id = f"{id}_{re.sub('[^a-z0-9]+', '_', self.suffix)}" if self.suffix else id
        while id in self.taken:
            id += "_"
        self.taken.add(id)
        label = self.suffix.replace("_", " ")
        table = f" ({label})" if label not in title.lower() else ""
        entry = entry | {"title": raised(title) + table}
        entry["subject"] = entry.get("subject") and entry["subject"] + table
        return Derived(id, entry, column, figures, **rest)

    def entry(self, column: Field, **entry: Any) -> PackEntry:
        sources = self.sources.of_figure(column, column.value)
        described = f"The column {column.name} of {self.profile.frame.name}."
        entry |= {
            "definition": plain(column.meaning.description) or described,
            "unit": column.value_unit,
            "sources": sources,
            "over_time": column.over_time,
            "assumption": plain(" ".join([*column.said, *self._dated_by])) or None,
            "always_by": [self.ids[each] for each in self._unlike],
            "notes": [{"text": plain(text)} for text in self._left_out(column, entry)],
        }
        timed = not column.belongs_to or any(each.role == "period" for each in column.belongs_to)
        return self.yearly(entry) if timed else entry

    @property
    def _unlike(self) -> list[Field]:
        """Unless the file has a total of their own."""
        profile = self.profile
        totalled = {*profile.margins, profile.outgrown and profile.outgrown.field.name}
        return [each for each in profile.each("label") if not (each.adds or each.name in totalled)]

    @property
    def _dated_by(self) -> list[str]:
        timing = self.profile.timing
        return [f"Rows are dated by {quoted(timing.choice)}."] if timing and timing.choice else []

    def _left_out(self, column: Field, entry: PackEntry) -> list[str]:
        profile = self.profile
        if wholes := [quoted(label) for labels in profile.wholes.values() for label in labels]:
            named = listed(wholes[:3] + ["others"] * bool(wholes[3:]))
            return [f"The file also has rows for {named}, which are never added to the rest."]
        if profile.set_apart != 1 or profile.timing:
            return []
        [(stated, added)] = profile.fetch(
            f"SELECT (SELECT max({column.sql}) FROM {name(profile.totals)}), "
            f"sum({column.sql}) FROM {profile.table}"
        )
        if stated is None or (entry["aggregate"] == "sum" and abs(stated - (added or 0)) < 0.01):
            return []
        return [f"The file's total row has a figure of its own, which is in {profile.totals}."]

    def yearly(self, entry: PackEntry) -> PackEntry:
        return entry | {"period": period_kind(self.profile)} if self.profile.yearly else entry


def period_kind(profile: Profile) -> str:
    return f"{profile.timing.style}_year" if profile.timing and profile.timing.style else "year"


def _summed(column: Field) -> str:
    title = lowered(column.prose)
    if (column.unsure and not counts_things(column)) or re.search(
        r"\b(tot|totals?|count|sum|number of)\b|^(number|num|n) ", title
    ):
        return title
    return f"number of {title}" if counts_things(column) else f"total {title}"


def _why(column: Field) -> str:
    title = quoted(column.prose, 200)
    if column.role == "rate":
        return (
            f"Several rows fit, and {title} is a rate or average of each, which cannot be added up."
        )
    return f"Several rows fit, and the file does not say whether {title} can be added up."
