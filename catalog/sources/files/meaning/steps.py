"""The order in which a table is understood."""

from collections.abc import Mapping

from catalog.errors import Refusal
from catalog.sources.files.codebook import Meaning
from catalog.sources.files.frame import Frame
from catalog.sources.files.ledger import Ledger
from catalog.sources.files.meaning.date_order import ask_date_order
from catalog.sources.files.meaning.grain import find_grain
from catalog.sources.files.meaning.marks import keep_marks, read_marks
from catalog.sources.files.meaning.naming import (
    find_namesakes,
    name_by_number,
    name_rows,
    number_rows,
)
from catalog.sources.files.meaning.nesting import find_nested_labels
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.meaning.repeats import find_repeats
from catalog.sources.files.meaning.series import read_series
from catalog.sources.files.meaning.strays import ask_about_strays
from catalog.sources.files.meaning.stubs import fill_stubs
from catalog.sources.files.meaning.subtotals import take_out_parents, take_out_subtotals
from catalog.sources.files.meaning.timing import find_timing
from catalog.sources.files.meaning.totals import find_margins, find_wholes
from catalog.sources.files.meaning.weights import find_unlike, find_weight
from catalog.sources.files.meaning.wide import lengthen


def understand(
    frame: Frame, ledger: Ledger, codebook: Mapping[str, Meaning], notes: list[str]
) -> list[Profile]:
    """Its profile and, if its columns are periods, that of its long form."""
    profile = Profile(frame, ledger, codebook, notes)
    fill_stubs(profile)
    profiles = [profile, *filter(None, [lengthen(profile)])]
    for each in reversed(profiles):  # the long form is checked against the wide one's rows
        _learn(each)
    return profiles


def _learn(profile: Profile) -> None:
    ask_about_strays(profile)
    read_marks(profile)
    find_timing(profile)
    ask_date_order(profile)
    name_by_number(profile)
    find_grain(profile)
    for take_out in (find_margins, take_out_subtotals, take_out_parents, find_wholes):
        rows = profile.frame.rows
        take_out(profile)
        if not profile.frame.rows:
            raise Refusal(f"{profile.frame.family.sheets[0]} has only totals, and no other rows.")
        if profile.frame.rows < rows:
            find_grain(profile)
    find_nested_labels(profile)
    keep_marks(profile)
    find_namesakes(profile)
    find_repeats(profile)
    read_series(profile)
    find_weight(profile)
    find_unlike(profile)
    name_rows(profile)
    number_rows(profile)
