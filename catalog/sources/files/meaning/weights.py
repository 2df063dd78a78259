"""Columns that change how rows are put together: weights, counts, and labels that do not add."""

import re

from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.geography import states_in
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.meaning.wide import is_unnamed

WEIGHT = re.compile(r"(^|_)(weight|[a-z]*wgt|[a-z]*wt)s?\d*($|_)")
COUNT = re.compile(r"count|n|freq|frequency")
FEW_KINDS, MAX_KINDS = 12, 100


def find_weight(profile: Profile) -> None:
    """Only a person can say whether a weight is a survey's or is in pounds."""
    figures = [each for each in profile.each(*FIGURES) if each.column.low >= 0]
    weight = next((each for each in figures if WEIGHT.search(each.words)), None)
    count = next((each for each in figures if COUNT.fullmatch(each.words)), None)
    if weight is None and (count is None or profile.entity or profile.series is not None):
        return
    field = weight or count
    assert field
    judgement = profile.judge(
        f"{field.name}.weight",
        f"Does {field.quoted} say how many each row stands for?",
        {
            "weight": f"Weight each row by {field.quoted}",
            "plain": f"Count each row once, whatever its {field.quoted}",
        },
        "weight",
    )
    if judgement.taken is None:
        profile.ask(judgement, [], weight=field.name)
    elif judgement.taken == "weight":
        profile.weight, field.role = field, "amount"
        profile.lines.append(f"Counts, shares and averages are weighted by {field.quoted}.")
        text = f"This counts each row once, though {field.quoted} says how many it stands for."
        profile.caution([], weight=field.name, text=text, severity="warning")


def find_unlike(profile: Profile) -> None:
    """Under a header such as "value", a label may say what is measured, or how."""
    labels = [each for each in profile.series or profile.key if each.role == "label"]
    if not is_unnamed(profile):
        return
    for field in filter(_may_be_unlike, labels):
        if field.name in profile.margins:
            continue
        judgement = profile.judge(
            f"{field.name}.adds",
            f"Can figures for different values of {field.quoted} be added together?",
            {
                "unlike": f"The values of {field.quoted} measure unlike things",
                "adds": f"The values of {field.quoted} add up",
            },
            "unlike" if field.column.distinct <= FEW_KINDS else "adds",
        )
        figures = profile.each(*FIGURES)
        if judgement.taken is None:
            profile.ask(judgement, figures, apart=field.sql)
        elif judgement.taken == "unlike":
            field.adds = False
            profile.lines.append(f"{judgement.words}.")
            text = f"{judgement.choices['unlike']}, so they cannot be added."
            profile.caution(figures, apart=field.sql, text=text, mend=f"Keep one {field.name}.")


def _may_be_unlike(field: Field) -> bool:
    counts = field.column.counts
    return 1 < len(counts) <= MAX_KINDS and not (
        field.is_place or field.names_months or states_in(counts)
    )
