"""The order in which a table is understood."""

from collections.abc import Mapping

from catalog.errors import Refusal
from catalog.files.codebook import Meaning
from catalog.files.frame import Frame
from catalog.files.ledger import Ledger
from catalog.files.meaning.grain import find_grain
from catalog.files.meaning.marks import keep_marks, read_marks
from catalog.files.meaning.naming import find_namesakes, name_rows, number_rows
from catalog.files.meaning.profile import Profile
from catalog.files.meaning.repeats import find_repeats
from catalog.files.meaning.series import read_series
from catalog.files.meaning.stubs import fill_stubs
from catalog.files.meaning.subtotals import take_out_parents, take_out_subtotals
from catalog.files.meaning.timing import find_timing
from catalog.files.meaning.totals import find_margins, find_wholes
from catalog.files.meaning.weights import find_unlike, find_weight
from catalog.files.meaning.wide import lengthen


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
    read_marks(profile)
    find_timing(profile)
    find_grain(profile)
    for take_out in (find_margins, take_out_subtotals, take_out_parents, find_wholes):
        rows = profile.frame.rows
        take_out(profile)
        if not profile.frame.rows:
            raise Refusal(f"{profile.frame.family.sheets[0]} has only totals, and no other rows.")
        if profile.frame.rows < rows:
            find_grain(profile)
    keep_marks(profile)
    find_namesakes(profile)
    find_repeats(profile)
    read_series(profile)
    find_weight(profile)
    find_unlike(profile)
    name_rows(profile)
    number_rows(profile)
