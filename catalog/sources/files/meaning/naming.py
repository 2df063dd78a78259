"""What the rows are called, and what tells apart the things that share a name."""

import re
from itertools import pairwise

from catalog.prose import lowered
from catalog.questions.guesses.cues import is_idle
from catalog.questions.spelling import english
from catalog.sources.files.meaning.fields import FIGURES, Field, counts_rows
from catalog.sources.files.meaning.geography import states_in
from catalog.sources.files.meaning.profile import Profile, sql_of
from catalog.sources.files.wording import IDENTIFIER, singular, words_of
from catalog.types import ROW_NUMBER

PARTS_OF_NAMES = ("first", "last", "given", "middle", "family", "full")
MIN_NUMBERED = 8  # fewer rows may be in order by chance
NAMING = re.compile(r"(^| )(name|id|code|key|no|nbr|num|number|ref)$")


def noun_of(field: Field) -> str:
    """Such as "hospital" for hospital_name, and "home" for home_id."""
    words = field.prose.lower() if field.words == "name" else lowered(field.prose)
    return NAMING.sub("", words) or words


def name_by_number(profile: Profile) -> None:
    """With no names and no time, precincts or beats go by the column that sorts them."""
    first, *rest = profile.fields
    column, numbers = first.column, first.column.sample
    if profile.timing or profile.each("label", "code") or not rest or column.filled < MIN_NUMBERED:
        return
    if first.role != "number" or column.type != "BIGINT" or first.unit or column.blanks:
        return
    rises = sum(one < other for one, other in pairwise(numbers))
    if len({*numbers}) == len(numbers) and rises > 0.8 * len(numbers):
        choices = {
            "name": f"{first.quoted} names each row",
            "figure": f"{first.quoted} is a figure",
        }
        question = f"Does {first.quoted} name each row?"
        if (
            profile.judge(f"{first.name}.names", question, choices, "name", sure=True).taken
            == "name"
        ):
            first.role = "code"
            profile.lines.append(f"{choices['name']}, and is no figure.")


def name_rows(profile: Profile) -> None:
    """By the column that identifies them, or else by a plural in the data set's own name."""
    entity, stems = profile.entity, [profile.frame.family.name]
    stems += [profile.frame.family.sheets[0].file.rpartition(".")[0]]
    # A column of wages shows that the rows of wages.csv are something else. A wage_id does not.
    headers = {word for each in profile.fields for word in each.words.split("_")}
    headers -= {word for each in profile.each("code") for word in each.words.split("_")}
    plurals = (
        word
        for stem in stems
        for word in words_of(stem).split("_")[::-1]
        if not profile.frame.family.label and singular(word) != word
    )
    plural = next(
        (each for each in plurals if headers.isdisjoint([each, singular(each)]) and each.isalpha()),
        None,
    )
    ids = [f for f in profile.each("code") if f.column.distinct >= 0.95 * profile.frame.rows]
    ids = [f for f in ids if not f.column.blanks]
    ids = [f for f in ids if IDENTIFIER.search(f.words) and noun_of(f) != lowered(f.prose)]
    if profile.series is None and entity and noun_of(entity) in PARTS_OF_NAMES:
        profile.noun = "person"
    elif (
        entity
        and entity.role == "label"
        and not entity.is_prose
        and not (plural and entity.words == "name")
    ):
        states = entity.words == "name" and states_in(entity.column.counts)
        profile.noun = "state" if states else _if_a_noun(noun_of(entity))
    elif profile.series is None and ids and (not plural or _is_a_subject(profile, ids[0])):
        profile.noun = _if_a_noun(noun_of(ids[0]))
    elif profile.series is None and plural and (ids or _has_no_plain_key(profile)):
        profile.noun = singular(plural)


def _if_a_noun(words: str) -> str:
    """Rows are not called after "received by" or "insp"."""
    last = words.rpartition(" ")[2]
    return words if last in english() and not is_idle(last) else "row"


def _is_a_subject(profile: Profile, id: Field) -> bool:
    """The "home" of home_id is in other headers too, and the "unique" of unique_key is not."""
    return any(noun_of(id) in each.prose.lower() for each in profile.fields if each is not id)


def _has_no_plain_key(profile: Profile) -> bool:
    key = profile.key
    return not key or bool(profile.entity) or len(key) > 2 or any(each.is_prose for each in key)


def namer(profile: Profile) -> Field | None:
    """The column that says who or what each row is about, though a few may share a name."""
    periods = profile.timing.field.column.distinct if profile.timing and profile.yearly else 1
    names = [each for each in profile.each("label") if not each.is_prose]
    names.sort(key=lambda each: each.is_cryptic)
    return next(
        (f for f in names if f.column.distinct * 4 > 3 * profile.frame.rows / periods), None
    )


def number_rows(profile: Profile) -> None:
    """Thresholds and rankings of single rows need something to tell them apart."""
    if not profile.key and profile.each("label") and profile.each(*FIGURES):
        column = profile.frame.add_column(ROW_NUMBER, "Row no", "BIGINT")
        if not profile.set_apart:
            profile.fetch(f"UPDATE {profile.table} SET {column.sql} = rowid + 1")
        else:
            profile.fetch(
                f"UPDATE {profile.table} SET {column.sql} = _place FROM (SELECT rowid AS _at, "
                f"row_number() OVER (ORDER BY rowid) AS _place FROM {profile.table}) "
                "WHERE rowid = _at"
            )
        profile.key = [profile.add(column, "code")]
        profile.key[0].meaning.description = "Its place in the file."
        if (named := namer(profile)) and not named.within and not named.is_place:
            _ask_if_namesakes(profile, named)


def _ask_if_namesakes(profile: Profile, field: Field) -> None:
    """A name that recurs with no identifier may be two people's, or one company's twice."""
    of_people = noun_of(field) in ("name", *PARTS_OF_NAMES)
    judgement = profile.judge(
        f"{field.name}.namesakes",
        f"Some rows have the same {field.quoted}. Are they about the same {noun_of(field)}?",
        {
            "same": f"Rows with the same {field.quoted} go together",
            "apart": f"Each row is about a different {noun_of(field)}",
        },
        "apart" if of_people else "same",
        sure=of_people,
    )
    if judgement.taken is None:
        profile.ask(judgement, profile.each(*FIGURES), apart=profile.key[0].sql, name=field.name)
    elif judgement.taken == "apart":
        field.within = profile.key


def find_namesakes(profile: Profile) -> None:
    """Two Washington Counties, or two Ann Lees, are told apart by a state or an identifier."""
    labels = [each for each in profile.each("label") if each.column.counts]
    states = [each for each in labels if states_in(each.column.counts)]
    codes = [each for each in profile.each("code") if _identifies(each)]
    codes = [each for each in codes if each.column.blanks * 4 < profile.frame.rows]
    names = [each for each in labels if each not in states and not each.is_prose]
    for field in (each for each in names if each.column.distinct > 1):
        tellers = [*(each for each in states if _may_hold(each, field, names)), *codes]
        things = {each: count for each in tellers if (count := _things(profile, field, each))}
        if things:
            teller = max(things, key=things.__getitem__)  # a state, if it tells as many apart
            if teller in states or _is_headed(field, teller) or _are_apart(profile, field, teller):
                _tell_apart(profile, field, teller)


def _are_apart(profile: Profile, field: Field, teller: Field) -> bool:
    """Members' numbers set off two members' hometowns just as they do two members' names."""
    sure = _is_each_rows_name(profile, field, teller)
    judgement = profile.judge(
        f"{field.name}.namesakes",
        f"Some rows have the same {field.quoted} and a different {teller.quoted}. "
        f"Are they about the same {noun_of(field)}?",
        {
            "same": f"Rows with the same {field.quoted} go together",
            "apart": f"{teller.quoted} tells apart those with the same {field.quoted}",
        },
        "apart" if sure else "same",
        sure=sure,
    )
    if judgement.taken is None:
        profile.ask(judgement, profile.each(*FIGURES), apart=teller.sql, name=field.name)
        profile.ask(judgement, [field], rows="TRUE")
    return judgement.taken == "apart"


def _is_each_rows_name(profile: Profile, field: Field, teller: Field) -> bool:
    """Numbers that only count the rows say nothing of whether one person has two."""
    most = max(each.column.distinct for each in profile.each("label"))
    identifies = teller.column.distinct == profile.frame.rows and not counts_rows(teller.column)
    return field.column.distinct == most and identifies


def _tell_apart(profile: Profile, field: Field, teller: Field) -> None:
    field.within = [teller]
    noun = "person" if noun_of(field) in PARTS_OF_NAMES else noun_of(field)
    text = f"Some of the values of {field.quoted} are shared by more than one {noun}."
    profile.lines.append(f"{text} {teller.quoted} tells them apart.")
    profile.caution(
        profile.each(*FIGURES),
        apart=teller.sql,
        name=field.name,
        text=f"More than one {noun} has that name, and their figures would be merged.",
        mend=f"Say which by its {lowered(teller.prose)}, or break the figure down by that.",
    )


def _is_headed(field: Field, teller: Field) -> bool:
    """Whether the headers say that one is a name, or that the other is its code."""
    coded = field.is_place and "fips" in teller.words
    return "name" in field.words or noun_of(field) == noun_of(teller) or coded


def _may_hold(state: Field, field: Field, names: list[Field]) -> bool:
    """Where there is a birth_county, birth_state is its state, and not that of another county."""
    whose = state.words.rpartition("_")[0]
    own = [each for each in names if whose and each.words.startswith(f"{whose}_")]
    return field in own or not own or whose == "state"


def _identifies(field: Field) -> bool:
    named = IDENTIFIER.search(field.words) or field.column.type == "VARCHAR"
    return bool(named) and field.name != ROW_NUMBER and not field.is_place


def _things(profile: Profile, name: Field, other: Field) -> int:
    """How many things the two columns make, if they show that a few of those share a name."""
    names, others = name.column.distinct, other.column.distinct
    headed = "name" in name.words or noun_of(name) == noun_of(other)
    if other.role == "code":
        a_row_each = others >= 0.95 * profile.frame.rows
        loosely = (headed and not a_row_each) or (
            name.is_place and others > 20 and "fips" in other.words
        )
        if not names < others <= names * (2 if loosely else 4 / 3):
            return 0
    elif not (headed or name.is_place or names > others):
        return 0
    [(things,)] = profile.fetch(
        f"SELECT count(DISTINCT hash({sql_of([name, other])})) FROM {profile.table} "
        f"WHERE {name.sql} IS NOT NULL AND {other.sql} IS NOT NULL"
    )
    if other.role == "code":
        return things if things <= 1.02 * others else 0  # each has one name
    inside_states = re.search("county|city|town|district|borough|ward", name.words)
    return things if names < things and (things < 2 * names or inside_states) else 0
