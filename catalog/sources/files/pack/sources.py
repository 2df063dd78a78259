"""Where a derived measure reads its figures: the table, its wholes, or a coarser table."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import log

from catalog.semantics.dates import Stretch
from catalog.semantics.sql import literal, name
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.profile import BOTH, TOTAL_OF, Profile, among
from catalog.sources.files.meaning.repeats import coarser_table, determined_by
from catalog.sources.files.pack.dimensions import Dimensions, PackEntry

UNLIKELY = 0.03


@dataclass
class Sources:
    profile: Profile
    dimensions: Dimensions

    def of_figure(self, field: Field, value: str) -> list[PackEntry]:
        profile = self.profile
        if owner := field.belongs_to:
            dated = self.dates if profile.timing and profile.timing.field in owner else {}
            rows = self.dimensions.rows(determined_by(profile, owner))
            return [{"table": coarser_table(profile, owner), "value": value, "rows": rows} | dated]
        own = {"table": profile.frame.name, "value": value, "rows": self.dimensions.rows()}
        wholes = [
            own
            | {
                "table": profile.totals,
                "rows": self.dimensions.whole_rows(each),
                "where": f"{TOTAL_OF} = {literal(each.name)}",
            }
            for each in profile.fields
            if each.name in profile.wholes
        ]
        return [each | self.dates for each in (*self._outgrown(field, own), own, *wholes)]

    def _outgrown(self, figure: Field, own: PackEntry) -> list[PackEntry]:
        """It comes first, and so serves whatever does not ask about its parts."""
        if not (total := self.profile.outgrown):
            return []
        profile, dimensions = self.profile, self.dimensions
        labelled = among(total.field, [total.label])
        given = f"FROM {name(profile.totals)} WHERE {labelled} AND {figure.sql} IS NOT NULL LIMIT 1"
        if not profile.fetch(given):
            return []
        others = [each for each in profile.fields if each not in (total.field, *total.ties)]
        kinds = {f"{TOTAL_OF} = {literal(total.field.name)}": dimensions.rows(others)}
        for field in (each for each in others if each.name in profile.wholes):
            where = f"{TOTAL_OF} = '{BOTH}' AND {among(field, profile.wholes[field.name])}"
            kinds[where] = dimensions.whole_rows(field, others)
        own = own | {"table": profile.totals, "total": True}
        return [
            own | {"rows": rows, "where": f"{where} AND {labelled}"}
            for where, rows in kinds.items()
        ]

    def of_rows(self, value: str) -> list[PackEntry]:
        """For counts and means, which take in the parts and never their margins."""
        tests = (
            f"{name(c)} IS DISTINCT FROM {literal(v)}" for c, v in self.profile.margins.items()
        )
        source = {
            "table": self.profile.frame.name,
            "value": value,
            "rows": self._rows_apart,
            "where": " AND ".join(tests) or None,
        }
        return [source | self.dates]

    @cached_property
    def _rows_apart(self) -> PackEntry:
        """One object for all of the measures, which YAML then writes once."""
        return self.dimensions.rows(margins=False)

    @property
    def dates(self) -> PackEntry:
        return self.by_date if self.profile.timing and not self.profile.yearly else {}

    @cached_property
    def by_date(self) -> PackEntry:
        timing, series = self.profile.timing, self.profile.series
        assert timing
        first, last = self._covered()
        dates = {"date": timing.sql, "grain": timing.grain, "first": first, "last": last}
        return dates if series is None else dates | {"series": [name(f.name) for f in series]}

    def _covered(self) -> tuple[date, date]:
        """Rows that come a week apart cover the year though none is dated its last day."""
        timing = self.profile.timing
        assert timing
        column = timing.field.column
        first, last = (
            date(end, 1, 1) if timing.grain == "year" else date(end.year, end.month, end.day)
            for end in (column.low, column.high)
        )
        if timing.grain != "day":
            return Stretch.around(first, timing.grain).first, Stretch.around(
                last, timing.grain
            ).last
        if self.profile.series is not None and any(f.over_time != "flow" for f in self._levels()):
            return first, last
        gap = (last - first).days / max(1, column.distinct - 1)
        # Events fall by chance, so a run of days may have none.
        by_chance = log(UNLIKELY) / log(1 - 1 / gap) if gap > 1 else 0
        slack = timedelta(gap - 1 if self.profile.series is not None else by_chance)
        starts = (Stretch.around(first, grain).first for grain in ("year", "month"))
        ends = (Stretch.around(last, grain).last for grain in ("year", "month"))
        return (
            next((day for day in starts if first - day <= slack), first),
            next((day for day in ends if day - last <= slack), last),
        )

    def _levels(self) -> list[Field]:
        return self.profile.each("amount", "number", "rate")
