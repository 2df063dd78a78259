"""Labels of which one may lie inside another, as ranges of ages do, or kinds of theft."""

import re
from itertools import permutations
from math import inf

from catalog.questions.spelling import is_common
from catalog.sources.files.meaning.balance import addable, balance, keep_unadded
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.geography import is_a_country, states_in
from catalog.sources.files.meaning.overlaps import ask_if_counted, labels_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted, words_of

BAND = re.compile(
    r"\D*(?P<low>\d{1,3})"
    r"(?: ?(?:[-–]|to) ?(?P<high>\d{1,3})|(?: years)? ?(?:\+|(?:and|or) o\w+))\D*"
)
DENIED = re.compile("no[nt]?_")
MAX_LABELS = 60


def find_nested_labels(profile: Profile) -> None:
    for field in (each for each in profile.each("label") if each.adds and addable(profile)):
        if len(labels := labels_of(field)) <= MAX_LABELS and not field.is_place:
            _find_bands(profile, field, labels)
            _ask_about_kinds(profile, field, labels)


def _find_bands(profile: Profile, field: Field, labels: list[str]) -> None:
    found = (BAND.fullmatch(each) for each in labels)
    bands = {m[0]: (int(m["low"]), float(m["high"] or inf)) for m in found if m}
    if len(bands) * 2 <= len(labels) or any(low > high for low, high in bands.values()):
        return
    nested = (
        (outer, inner)
        for (outer, wide), (inner, narrow) in permutations(bands.items(), 2)
        if wide != narrow and wide[0] <= narrow[0] < narrow[1] <= wide[1]
    )
    if (pair := next(nested, None)) and balance(profile, field, pair[0]).tabular:
        outer, inner = map(quoted, pair)
        keep_unadded(profile, field, f"In {field.quoted}, {inner} lies inside {outer}.")


def _ask_about_kinds(profile: Profile, field: Field, labels: list[str]) -> None:
    """A label that adds words to another, and never has the larger figure, may be a kind of it."""
    if not field.adds or states_in(labels) or any(map(is_a_country, labels)):
        return
    words = {each: words_of(each) for each in labels}
    plain = {each: own for each, own in words.items() if all(map(is_common, own.split("_")))}
    for outer, kind in plain.items() if len(plain) * 2 > len(labels) else ():
        inner = [
            e for e, own in plain.items() if own.startswith(f"{kind}_") or own.endswith(f"_{kind}")
        ]
        inner = [each for each in inner if not DENIED.match(plain[each])]
        others = [each for each in labels if each not in inner]
        weighed = balance(profile, field, outer, without=others) if inner else None
        if weighed and weighed.tabular and weighed.covers == 1:
            ask_if_counted(profile, field, inner, quoted(outer))
            return
