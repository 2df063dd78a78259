"""Labels that are ranges of numbers, of which one may lie inside another, as ages do."""

import re
from itertools import permutations
from math import inf

from catalog.sources.files.meaning.balance import addable, balance, keep_unadded
from catalog.sources.files.meaning.overlaps import labels_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted

BAND = re.compile(
    r"\D*(?P<low>\d{1,3})"
    r"(?: ?(?:[-–]|to) ?(?P<high>\d{1,3})|(?: years)? ?(?:\+|(?:and|or) o\w+))\D*"
)
MAX_BANDS = 60


def find_nested_bands(profile: Profile) -> None:
    for field in (each for each in profile.each("label") if each.adds and addable(profile)):
        labels = labels_of(field)
        found = (BAND.fullmatch(each) for each in labels if len(labels) <= MAX_BANDS)
        bands = {m[0]: (int(m["low"]), float(m["high"] or inf)) for m in found if m}
        if len(bands) * 2 <= len(labels) or any(low > high for low, high in bands.values()):
            continue
        nested = (
            (outer, inner)
            for (outer, wide), (inner, narrow) in permutations(bands.items(), 2)
            if wide != narrow and wide[0] <= narrow[0] < narrow[1] <= wide[1]
        )
        if (pair := next(nested, None)) and balance(profile, field, pair[0]).tabular:
            outer, inner = map(quoted, pair)
            keep_unadded(profile, field, f"In {field.quoted}, {inner} lies inside {outer}.")
