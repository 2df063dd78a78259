"""The words by which a question names a table's columns and values.

A column is meant when all the words of its header are said, in any order. Some of them are not
enough: "poverty" is not "white poverty", so the reader then offers the columns that come closest.
"""

import calendar
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from catalog.prose import plural
from catalog.questions.lexicon import titles
from catalog.questions.words import keys
from catalog.sources.files.cells.dates import MONTHS, period_in
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.geography import states_in
from catalog.sources.files.meaning.naming import namer, noun_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.meaning.wide import is_unnamed
from catalog.sources.files.pack.dimensions import PackEntry
from catalog.sources.files.pack.measures import Derivation, Derived
from catalog.sources.files.pack.topics import Words
from catalog.sources.files.wording import prose, singular

MEANS = {"average": ["unweighted average"], "of_averages": ["unweighted mean of the averages"]}
MAX_WORDS = 12
COUNTING = [
    f"{asking} {different}".strip()
    for asking in ("how many", "number of", "count of")
    for different in ("", "different", "distinct", "unique", "separate")
] + ["distinct", "unique"]


def derive_vocabulary(name: str, tables: Sequence[tuple[Derivation, list[Derived]]]) -> PackEntry:
    words = Words(f.prose for table, _ in tables for f in table.profile.each(*FIGURES))
    tables = [(t, [m for m in own if m.entry.get("listed", True)]) for t, own in tables]
    dimensions = {
        id: entry
        for table, _ in tables
        for id, entry in table.dimensions.entries.items()
        if id not in table.dimensions.unspoken and id not in words.reserved
    }
    cues = _cues(tables, words)
    label = " ".join(keys(name))
    nouns = ["row[s]", "record[s]", "entry", "entries"]
    alone = not tables[0][0].suffix
    if alone:
        table = tables[0][0]
        nouns += [" ".join(keys(each)) for each in (table.noun, table.singular)]
        named = any(set(keys(p)) & set(keys(label)) for ps in words.topics.values() for p in ps)
        named |= table.profile.series is not None  # its rows count each thing many times
        if singular(label) != label and not named and not words.is_english(keys(label)):
            nouns += [label, singular(label)]
    headers = {singular(w) for t, _ in tables for f in t.profile.fields for w in keys(f.prose)}
    dated = any(t.profile.timing for t, _ in tables)
    return _values(dimensions, words, headers, dated=dated) | {
        "topics": dict(words.topics) | MEANS,
        "measures": cues,
        "entities": nouns,
        "dimensions": _named(dimensions),
        "unsplit": _margins([table for table, _ in tables], words),
        "offers": [each.id for _, measures in tables for each in measures if _is_plain(each)],
        "rewrites": _rewrites(tables[0][0]) if alone else {},
        "derived": True,
        "filler": [
            f"[(in|from) [the]] {label} (data|data set|dataset|file|table|spreadsheet)",
            *(f"across [all] [the] {' '.join(keys(table.noun))}" for table, _ in tables),
            "[(in|from) (the|this|my)] (data set|dataset|file|spreadsheet)",
        ],
    }


def _margins(tables: Sequence[Derivation], words: Words) -> dict[str, list[str]]:
    """To name a column's total, such as "United States", is to leave that column whole."""
    labels = (
        (table.dimensions.ids[field], keys(table.profile.margins.get(field.name, "")))
        for table in tables
        for field in table.profile.fields
    )
    return {id: [" ".join(said)] for id, said in labels if said and not words.is_english(said)}


def _rewrites(table: Derivation) -> dict[str, str]:
    """The words "who" and "year" stand for a column, if just one fits."""
    rewrites, entries = {}, table.dimensions.entries
    if who := namer(table.profile):
        verbs = "has|had|gets|got|earns|earned|receives|received"
        rewrites[f"who ({verbs}) the"] = f"which {entries[table.ids[who]]['title']} has the"
    years = [each["title"] for id, each in entries.items() if id.endswith("year")]
    if len(years) == 1 and not table.profile.timing:
        rewrites["(by|each|per|which|what) year"] = f"by {years[0]} column"
    return rewrites


def _is_plain(measure: Derived) -> bool:
    return measure.figures == ("",) and not measure.phrases


def _is_only_figure(profile: Profile, measure: Derived) -> bool:
    if not (measure.field and measure.field.role in FIGURES) or measure.phrases:
        return False
    beside = (
        [each for each in profile.wide.each(*FIGURES) if not each.spread] if profile.wide else []
    )
    titled = profile.wide and len(profile.each(*FIGURES)) == 1 and not beside
    return bool(titled) or is_unnamed(profile)


def _headers(field: Field) -> list[str]:
    """Its header as written and as Factdesk names it, and the lower parts of a stacked one."""
    lower = field.column.frame.family.grids[0].short.get(field.name, [])
    return [prose(field.column.title), field.name.replace("_", " "), *map(prose, lower)]


def _lines(table: Derivation, measure: Derived, words: Words) -> list[list[str]]:
    field, nouns = measure.field, {table.noun, table.singular}
    if field is None:
        return [["entities"]]
    if field.role not in FIGURES:
        return [
            [
                words.phrase(
                    field.name, [f"{each} {noun}" for each in COUNTING for noun in _things(field)]
                )
            ]
        ]
    lines = words.lines(field.prose, nouns)
    lines += [words.lines(header, nouns)[0] for header in _headers(field)]
    also = [words.phrase(measure.phrases[0], measure.phrases)] if measure.phrases else []
    return [
        [*filter(None, [f]), *line, *also]
        for f in measure.figures
        for line in lines
        if f not in line
    ]


def _things(field: Field) -> set[str]:
    return {plural(noun_of(field)), plural(field.prose)}


def _cues(tables: Sequence[tuple[Derivation, list[Derived]]], words: Words) -> PackEntry:
    """The reader takes the first measure that fits, so those that need more words come first."""
    said: dict[str, list[list[str]]] = {}
    for table, measures in tables:
        spoken = dict.fromkeys([table.suffix, re.sub(r"_[a-z]*\d\d+", "", table.suffix)])
        names = [line for each in spoken if each for line in words.lines(prose(each), set())]
        for each in measures:
            lines = _lines(table, each, words)
            if _is_only_figure(table.profile, each):
                # The file has no other figure, and its headers do not name this one.
                lines += [[*filter(None, [figure])] for figure in each.figures]
            lines += [[*dict.fromkeys([*line, *name])] for line in lines for name in names]
            said[each.id] = [*map(list, dict.fromkeys(map(tuple, lines)))]
    uses = Counter(line for lines in said.values() for line in {frozenset(each) for each in lines})
    measures = [each for _, measures in tables for each in measures]
    measures.sort(key=lambda each: -max(map(len, said[each.id]), default=0))
    return {
        each.id: {
            "when": [
                " ".join(line)
                for line in said[each.id]
                if uses[frozenset(line)] == 1 or _is_own(each, line)
            ],
            "allows": sorted({topic for line in said[each.id] for topic in line}),
        }
        for each in measures
    }


def _is_own(measure: Derived, line: list[str]) -> bool:
    """The column "average wage" is what those words mean, and not the mean of a column "wage"."""
    return _is_plain(measure) and "average" in line


def _values(
    dimensions: dict[str, PackEntry], words: Words, headers: set[str], *, dated: bool
) -> PackEntry:
    """A label that is a number or an everyday word needs its column's name beside it."""
    meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for id, entry in dimensions.items():
        for code, value in entry["values"].items():
            label = value if isinstance(value, str) else value["label"]
            for phrase in dict.fromkeys(_phrases(label, entry["title"], words, dated)):
                # Beside a "death date", "deaths" may be all the rows, and not those labelled so.
                if not (singular(phrase) in headers and phrase != label.lower()):
                    meanings[phrase].append((id, code))
    values: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    vague = {}
    for phrase, senses in meanings.items():
        if len(senses) == 1:
            values[senses[0][0]][senses[0][1]].append(phrase)
        elif len(columns := dict(senses)) == len(senses):
            bare = re.sub(r"^(in|for|during) ", "", phrase)
            options = [f"{dimensions[id]['title']} {bare}" for id in columns]
            vague[phrase] = {"said": [phrase], "ask": "In which column?", "options": options}
    return {"values": {id: dict(each) for id, each in values.items()}, "vague": vague}


def _phrases(label: str, title: str, words: Words, dated: bool) -> Iterator[str]:
    key, column = keys(label), " ".join(keys(title))
    if not 0 < len(key) <= MAX_WORDS:
        return
    phrase = " ".join(key)
    yield from (f"{column} {phrase}", f"{column} is {phrase}")
    if dated and ((period := period_in(label)) and not period.rest):
        return  # alone, it means the table's own time
    if phrase in MONTHS and not dated:
        yield calendar.month_name[MONTHS[phrase]].lower()
    if re.fullmatch(r"(19|20)\d\d", phrase):
        yield from (f"{link} {phrase}" for link in ("in", "for", "during"))
    elif column == "age":
        yield from (f"{phrase} year olds", f"ages {phrase}", f"aged {phrase}")
    if re.search(r"[^\W\d]{2}", phrase) and not words.is_english(key):
        yield from (phrase, f"{phrase} {column}")
        if phrase[-1].isalpha() and not words.is_english(keys(plural(phrase))):
            yield plural(phrase)


def _named(dimensions: dict[str, PackEntry]) -> dict[str, list[str]]:
    """A column also goes by what its values are: states, or names that mostly say "County"."""
    names = {id: _names(id, entry["title"]) for id, entry in dimensions.items()}
    kinds = {id: kind_of(entry["values"]) for id, entry in dimensions.items()}
    for id, kind in kinds.items():
        if (
            kind
            and [*kinds.values()].count(kind) == 1
            and not any(kind in n for n in names.values())
        ):
            names[id] += [kind, plural(kind)]
    return names


def kind_of(values: PackEntry) -> str:
    if states_in(values):
        return "state"
    said = Counter(word for label in values.values() for word in {*label.lower().split()[1:]})
    word, count = next(iter(said.most_common(1)), ("", 0))
    word = word.rstrip(",")
    return word if count > max(5, 0.7 * len(values)) and word.isalpha() and len(word) > 3 else ""


def _names(id: str, title: str) -> list[str]:
    """A column "major category" is also "category"."""
    short = [
        f"{title} column",
        title.removesuffix(" name"),
        *re.findall(r" (category|type|group)$", title),
    ]
    return sorted({" ".join(key) for text in (title, *short) for key in titles(id, text)})
