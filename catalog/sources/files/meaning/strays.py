"""Cells among numbers that have digits and are no number, such as "about 5" or "2,805a"."""

import re
from decimal import Decimal

from catalog.sources.files.cells.numbers import is_blank, number
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted
from catalog.warehouse.engine import identifier

ONE_NUMBER = re.compile(r"[^\d-]*(-?\d(?:[\d.,]*\d)?)\D*")


def ask_about_strays(profile: Profile) -> None:
    """They were loaded as blanks, so no figure from their column is given until someone replies."""
    for field in (each for each in profile.fields if each.column.numeric):
        if strays := _strays(profile, field):
            _ask(profile, field, strays)


def _strays(profile: Profile, field: Field) -> dict[str, Decimal | None]:
    """Each with the number that is inside it, if there is just one."""
    column, given = field.column, profile.ledger.options.blank
    cells = (each for each in column.marks if re.search(r"\d", each) and each not in given)
    return {
        cell: (inside := ONE_NUMBER.fullmatch(cell)) and number(inside[1], column.convention)
        for cell in cells
        if not is_blank(cell) and number(cell, column.convention) is None
    }


def _ask(profile: Profile, field: Field, strays: dict[str, Decimal | None]) -> None:
    (cell, value), *others = strays.items()
    shown, more = quoted(cell, 25), f" (and {len(others):,} more like it)" * bool(others)
    choices = {"blank": f"{shown}{more} is left out of {field.quoted}"}
    if None not in strays.values():
        choices["digits"] = f"{shown} is {value}" + ", and so for the rest" * bool(others)
    question = f"In {field.quoted}, {shown}{more} is not written as a number. How should it count?"
    judgement = profile.judge(f"{field.name}.strays", question, choices, "blank")
    if judgement.taken == "digits":
        _read_digits(profile, field, strays)
    elif judgement.taken is None:
        profile.ask(judgement, [field], rows="TRUE")


def _read_digits(profile: Profile, field: Field, strays: dict[str, Decimal | None]) -> None:
    column, mark = field.column, field.column.mark or ""
    if column.type == "BIGINT" and any(each and each % 1 for each in strays.values()):
        profile.fetch(f"ALTER TABLE {profile.table} ALTER {field.sql} TYPE DOUBLE")
        column.type = "DOUBLE"
    changes = {cell: [value, None] for cell, value in strays.items()}
    profile.frame.assign(identifier(mark), changes, column.name, mark)
    profile.frame.measure(column)
    (cell, value), *_ = strays.items()
    field.said.append(f"In {field.quoted}, cells such as {quoted(cell)} are read as {value}.")
