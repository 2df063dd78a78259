"""Rows that may be counted in other rows too, where only a person can say."""

import re
from statistics import median

from catalog.prose import listed
from catalog.sources.files.cells.numbers import is_blank
from catalog.sources.files.meaning.balance import MOST, addable, balance, mark_outgrown
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.geography import is_a_country
from catalog.sources.files.meaning.profile import Profile, among, sql_of
from catalog.sources.files.wording import bare, is_total, quoted

NAMED = 4
WIDE = 5
MIN_COUNTRIES, MAX_COUNTRIES = 3, 500  # labels


def labels_of(field: Field) -> list[str]:
    return (
        [*field.column.counts]
        if field.column.type == "VARCHAR" and field.column.distinct > 1
        else []
    )


def may_be_total(field: Field, label: str) -> bool:
    return is_total(label) or re.match(r"(all|total)\b", label, re.IGNORECASE) is not None


def sums_of(profile: Profile, field: Field) -> dict[str, float]:
    figure = next((each.sql for each in addable(profile)), "NULL::BIGINT")
    rows = profile.fetch(f"SELECT {field.sql}, sum({figure}) FROM {profile.table} GROUP BY 1")
    return {label: total for label, total in rows if label and total}


def take_out(profile: Profile, field: Field, labels: list[str], why: str) -> None:
    profile.take_out_wholes(field, labels)
    verb = "are" if labels[1:] else "is"
    profile.lines.append(
        f"{_named(labels)} {verb} {why}, and {verb} left out of sums and rankings."
    )


def _named(labels: list[str]) -> str:
    more = [f"{len(labels) - NAMED:,} more"] * (len(labels) > NAMED)
    return listed([*(quoted(each, 30) for each in labels[:NAMED]), *more])


def ask_about_totals(profile: Profile, field: Field) -> None:
    """Labels such as "All workers", whose rows are no exact sum, as only some parts are listed."""
    if _was_asked(profile, field):
        return
    worded = [each for each in labels_of(field) if may_be_total(field, each)][:NAMED]
    weighed = {label: balance(profile, field, label, without=worded) for label in worded}
    tabular = (e for e in worded if weighed[e].tabular or (is_total(e) and weighed[e].ties))
    labels = [each for each in tabular if weighed[each].largest > MOST]
    if labels and addable(profile):
        named, verb = _named(labels), "include" if labels[1:] else "includes"
        ask_if_inside(
            profile,
            field,
            labels,
            f"{'Do' if labels[1:] else 'Does'} {named} include the other values of {field.quoted}?",
            {
                "overlap": f"{named} {verb} the others",
                "apart": f"{named} {verb} none of the others",
            },
        )


def ask_about_strangers(profile: Profile, field: Field, states: dict[str, str]) -> None:
    """A city among states may be counted in its state too, and a federal system is not.

    One that outdoes every state may be their total, and must not lead a ranking unasked."""
    known = {*states, profile.margins.get(field.name)}
    others = sorted(e for e in labels_of(field) if e not in known and not _is_a_remainder(e))
    if others and addable(profile) and balance(profile, field, others[0]).tabular:
        sums = sums_of(profile, field)
        leads = max(sums, key=sums.__getitem__, default=None) in others
        ask_if_counted(profile, field, others, "the states", reached=leads)


def ask_about_groups(profile: Profile, field: Field) -> None:
    """Among countries, "High income" or "OECD" may hold several, and would lead any ranking."""
    labels = [each for each in labels_of(field) if each != profile.margins.get(field.name)]
    if _was_asked(profile, field) or not (countries := _countries(profile, field, labels)):
        return
    others = [each for each in labels if each not in countries and not _is_a_remainder(each)]
    mixed = field.name in profile.wholes
    if sums := sums_of(profile, field):  # a small one is likelier a country by a rare name
        sizes = [sums.get(each, 0) for each in countries]
        others = [each for each in others if sums.get(each, 0) > median(sizes)]
        others.sort(key=lambda each: -sums[each])
        mixed |= any(sums[each] > max(sizes) / 2 for each in others) and _are_sizes(profile)
    if others and mixed and balance(profile, field, others[0]).tabular:
        ask_if_counted(profile, field, others, "the countries", reached=True)


def _are_sizes(profile: Profile) -> bool:
    """Sizes spread widely, and a rate or a level does not."""
    [figure] = addable(profile)
    values = sorted(filter(None, figure.column.sample))
    return bool(values and values[-1] > WIDE * median(values))


def _countries(profile: Profile, field: Field, labels: list[str]) -> set[str]:
    """By their names, or by their codes in another column, if most of the labels are."""
    found = {*filter(is_a_country, labels)} if len(labels) <= MAX_COUNTRIES else set()
    if len(found) * 2 <= len(labels) or len(found) < MIN_COUNTRIES:
        return set()
    for other in profile.each("label", "code"):
        if sum(map(is_a_country, labels_of(other)[:MAX_COUNTRIES])) * 2 > len(found):
            pairs = profile.fetch(f"SELECT DISTINCT {sql_of([field, other])} FROM {profile.table}")
            found |= {label for label, code in pairs if label and code and is_a_country(code)}
    return found


def _is_a_remainder(label: str) -> bool:
    return is_blank(label) or bare(label).startswith("other")


def _was_asked(profile: Profile, field: Field) -> bool:
    return f"{profile.frame.family.name}.{field.name}.overlap" in profile.ledger.judgements


def ask_if_counted(
    profile: Profile, field: Field, labels: list[str], within: str, *, reached: bool = False
) -> None:
    """Any figure that has `reached` those rows waits for the reply, and otherwise only a sum."""
    if _was_asked(profile, field):
        return
    verb = "are" if labels[1:] else "is"
    short = quoted(labels[0], 25) + " and the like" * bool(labels[1:])
    judgement = profile.judge(
        f"{field.name}.overlap",
        f"{verb.capitalize()} {_named(labels)} already counted in the rows for {within}?",
        {
            "overlap": f"{short} {verb} counted in {within} too",
            "apart": f"{short} {verb} separate from {within}",
        },
        "overlap",
    )
    if judgement.taken == "overlap":
        take_out(profile, field, labels, "counted in other rows too")
    elif judgement.taken is None and reached:
        profile.ask(judgement, [field, *profile.each(*FIGURES)], rows=among(field, labels))
    elif judgement.taken is None:
        profile.ask(judgement, profile.each("amount", "number"), apart=among(field, labels))


def ask_if_inside(
    profile: Profile, field: Field, labels: list[str], question: str, choices: dict[str, str]
) -> None:
    """Whether the labels are a whole that holds the other rows."""
    judgement = profile.judge(f"{field.name}.overlap", question, choices, "overlap")
    if judgement.taken == "overlap":
        weighed = balance(profile, field, labels[0])
        take_out(profile, field, labels, "counted in other rows too")
        if not labels[1:]:
            mark_outgrown(profile, field, labels[0], weighed)
    elif judgement.taken is None:
        profile.ask(judgement, profile.each("amount", "number"), apart=among(field, labels))
