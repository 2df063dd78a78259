"""How the rows with one label weigh against the other rows of their groups."""

from collections.abc import Collection
from dataclasses import dataclass

from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.profile import Outgrown, Profile, among, sql_of
from catalog.sources.files.wording import quoted

MOST = 0.8  # of the groups must bear a total out; some are suppressed or missing


@dataclass(frozen=True)
class Balance:
    """Each share is of the groups that have both a figure for the label and parts."""

    tabular: bool  # a group has one row for each label, as a table of totals does
    ties: list[Field]  # other columns, such as a code, with values of their own for these rows
    groups: int
    having: int  # groups that have the label
    alone: int  # groups that have nothing else
    parts: int = 0  # the most in any group
    digits: int = 0  # that came out equal, which measures how unlikely that was
    exact: float = 0
    equal: float = 0  # but for rounding
    covers: float = 0  # at least the sum of the parts
    largest: float = 0
    least: float = 0
    exceeded: float = 0  # by the sum of the parts, which then overlap
    beyond: float = 0  # the sum of the parts, so that some are not listed

    @property
    def overlapping(self) -> bool:
        return self.exceeded > 0.5 and self.largest > MOST and self.having == self.groups

    @property
    def everywhere(self) -> bool:
        return self.tabular and self.having == self.groups > 1


def addable(profile: Profile) -> list[Field]:
    """The figures in which a total would show, the fullest first."""
    figures = profile.each("amount") or profile.each("number")
    return sorted(figures, key=lambda each: (each.column.blanks, -(each.column.high or 0)))[:1]


def balance(
    profile: Profile,
    field: Field,
    label: str,
    without: Collection[str] = (),
    *,
    of: Field | None = None,
) -> Balance:
    """`without` is other labels that are no parts of this one, and `of` is the figure to weigh."""
    own = f"coalesce({among(field, [label])}, FALSE)"
    part = f"NOT coalesce({among(field, [label, *without])}, FALSE)"
    ties = _ties(profile, field, own)
    key = profile.key or ([profile.timing.field] if profile.timing else [])
    group = [each for each in key if each is not field and each not in ties]
    figure = next((each.sql for each in ([of] if of else addable(profile))), "NULL::BIGINT")
    groups = (
        f"SELECT count(*) AS n, count(DISTINCT {field.sql}) AS labels, count_if({own}) AS owns, "
        f"count({figure}) FILTER ({part}) AS parts, count_if({part}) AS others, "
        f"sum({figure}) FILTER ({own}) AS own, sum({figure}) FILTER ({part}) AS rest, "
        f"max({figure}) FILTER ({part}) AS most, min({figure}) FILTER ({part}) AS least "
        f"FROM {profile.table} GROUP BY {sql_of(group) or '()'}"
    )
    slack = "greatest(0.005 * abs(own), least(parts / 2, 0.05 * abs(own)))"
    exact = "abs(own - rest) <= abs(own) / 1e9"
    tests = [exact, f"abs(own - rest) <= {slack}", f"own >= rest - {slack}", "own >= most"]
    tests += ["own < least", f"rest > own + 4 * {slack}", f"own > rest + 4 * {slack}"]
    shares = (f"coalesce(avg(({test})::INT) FILTER (own <> 0 AND parts > 0), 0)" for test in tests)
    digits = f"sum(length(trim(abs(own)::VARCHAR, '0.'))) FILTER ({exact})"
    [(tabular, *rest)] = profile.fetch(
        "SELECT sum(n) <= 1.1 * sum(labels) + 2 AND max(owns) = 1, count(*), count_if(owns > 0), "
        f"count_if(owns > 0 AND others = 0), max(parts), coalesce({digits}, 0), "
        f"{', '.join(shares)} "
        f"FROM ({groups})"
    )
    return Balance(tabular, ties, *rest)


def mark_outgrown(profile: Profile, field: Field, label: str, weighed: Balance) -> None:
    """A file of the ten leading causes has a total for all causes, which is not their sum.

    Nor is it the sum of rows by age, by sex and by race, each of which divide it anew."""
    if weighed.overlapping and not profile.outgrown:
        profile.outgrown = Outgrown(field, label, weighed.ties)
        mark_overlap(profile, field, label)
    elif weighed.beyond > 0.5 and not profile.outgrown:
        profile.outgrown = Outgrown(field, label, weighed.ties)
        profile.lines.append(
            f"The other values of {field.quoted} come to less than {quoted(label)}, so a total or "
            "a share is taken from that."
        )


def mark_overlap(profile: Profile, field: Field, total: str) -> None:
    text = f"The other values of {field.quoted} overlap: they come to more than {quoted(total)}."
    keep_unadded(profile, field, text)


def keep_unadded(profile: Profile, field: Field, text: str) -> None:
    field.adds = False
    profile.lines.append(text)
    mend = f"Keep one value of {field.name}, or group by it."
    profile.caution(profile.each("amount", "number"), apart=field.sql, text=text, mend=mend)


def _ties(profile: Profile, field: Field, own: str) -> list[Field]:
    """The columns whose values in these rows are blank, or in no other row."""
    others = [each for each in profile.each("label", "code") if each is not field]
    shared = (
        f"(SELECT count(*) FROM (SELECT {each.sql} FROM {profile.table} WHERE {own} AND {each.sql} "
        f"IS NOT NULL INTERSECT SELECT {each.sql} FROM {profile.table} WHERE NOT {own}))"
        for each in others
    )
    counts = profile.fetch(f"SELECT {', '.join(shared)}")[0] if others else ()
    return [each for each, count in zip(others, counts, strict=True) if not count]
