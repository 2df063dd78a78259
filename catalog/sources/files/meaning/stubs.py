"""Labels that a printed table writes once, at the top of the rows that they are for."""

from itertools import pairwise

from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.profile import Profile

SOME, MOST = 0.4, 0.7


def fill_stubs(profile: Profile) -> None:
    for field, beside in pairwise(profile.fields[:4]):
        if field.role in FIGURES or beside.role in FIGURES:
            return
        if not _is_stub(field, beside) and _goes_on_in(field, beside):
            both = f"coalesce({field.sql}, {beside.sql})"
            profile.fetch(f"UPDATE {profile.table} SET {field.sql} = {both}")
            profile.frame.measure(field.column)
            field.role, beside.role = "label", "other"
            profile.lines.append(f"{field.quoted} goes on in the column beside it.")
            return
        if not _is_stub(field, beside) or (heading := _heading(field)) < SOME:
            continue
        judgement = profile.judge(
            f"{field.name}.stub",
            f"Does a blank in {field.quoted} mean the same as the row above?",
            {
                "above": f"A blank {field.quoted} is the one above it",
                "blank": f"A blank {field.quoted} is unknown",
            },
            "above",
            sure=heading > MOST,
        )
        if judgement.taken is None:
            profile.ask(judgement, [field], rows="TRUE")
        if judgement.taken != "blank":
            profile.fetch(
                f"UPDATE {profile.table} SET {field.sql} = _label FROM (SELECT rowid AS _at, "
                f"last_value({field.sql} IGNORE NULLS) OVER (ORDER BY rowid) AS _label "
                f"FROM {profile.table}) WHERE rowid = _at AND {beside.sql} IS NOT NULL"
            )
            profile.frame.measure(field.column)
            profile.lines.append(f"A blank {field.quoted} is taken to be the one above it.")


def _goes_on_in(field: Field, beside: Field) -> bool:
    """Some labels are indented by a whole column, which has no header of its own."""
    unheaded = beside.name == "column_2" and {field.column.type, beside.column.type} == {"VARCHAR"}
    pairs = zip(field.column.sample, beside.column.sample, strict=True)
    return unheaded and all((one is None) != (other is None) for one, other in pairs)


def _heading(field: Field) -> float:
    """The share of its labels that have a blank under them. Provinces among countries do not."""
    own = field.column.sample
    followed = [below is None for label, below in pairwise(own) if label is not None]
    return sum(followed) / len(followed)


def _is_stub(field: Field, beside: Field) -> bool:
    """It opens the table, is often blank where the next column is not, and is never said twice."""
    if (
        field.name in ("section", "listed_under")
        or field.column.blanks * 4 < field.column.frame.rows
    ):
        return False
    own, other = field.column.sample, beside.column.sample
    under = sum(a is None and b is not None for a, b in zip(own, other, strict=True))
    twice = any(a is not None and a == b for a, b in pairwise(own))
    return own[0] is not None and under > 1 and under * 4 >= len(own) and not twice
