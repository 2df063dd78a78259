"""The words by which a question names a table's columns and values.

A column is meant when all the words of its header are said, in any order. Some of them are not
enough: "poverty" is not "white poverty", so the reader then offers the columns that come closest.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from catalog.files.dimensions import PackEntry
from catalog.files.measures import Derivation, Derived
from catalog.files.topics import Words
from catalog.files.wording import plural, prose
from catalog.reader.lexicon import titles
from catalog.reader.words import keys

MEANS = {"average": ["unweighted average"], "of_averages": ["unweighted mean of the averages"]}
MAX_WORDS = 12


def derive_vocabulary(name: str, tables: Sequence[tuple[Derivation, list[Derived]]]) -> PackEntry:
    words = Words()
    dimensions = {id: entry for table, _ in tables for id, entry in table.dimensions.items()}
    cues = _cues(tables, words)
    label = " ".join(keys(name))
    nouns = ["row[s]", "record[s]", "entry", "entries"]
    for table, _ in tables[:1] if len(tables) == 1 else ():
        nouns += [" ".join(keys(each)) for each in (table.noun, table.singular)]
        named = any(set(keys(p)) & set(keys(label)) for ps in words.topics.values() for p in ps)
        if (
            table.singular == "row"
            and label.endswith("s")
            and not named
            and not words.is_english(keys(label))
        ):
            nouns += [label, label.removesuffix("s")]
    return _values(dimensions, words) | {
        "topics": dict(words.topics) | MEANS,
        "measures": cues,
        "entities": nouns,
        "dimensions": {id: _names(id, entry["title"]) for id, entry in dimensions.items()},
        "offers": [each.id for _, measures in tables for each in measures if each.figures == ("",)],
        "rewrites": _rewrites(tables[0][0]) if len(tables) == 1 else {},
        "derived": True,
        "filler": [
            f"[(in|from) [the]] {label} (data|data set|dataset|file|table|spreadsheet)",
            *(f"across [all] [the] {' '.join(keys(table.noun))}" for table, _ in tables),
            "[(in|from) (the|this|my)] (data set|dataset|file|spreadsheet)",
        ],
    }


def _rewrites(table: Derivation) -> dict[str, str]:
    """The words "who" and "year" stand for a column, if just one fits."""
    rewrites = {}
    if who := table.profile.namer:
        verbs = "has|had|gets|got|earns|earned|receives|received"
        rewrites[f"who ({verbs}) the"] = (
            f"which {table.dimensions[table.ids[who]]['title']} has the"
        )
    years = [each["title"] for id, each in table.dimensions.items() if id.endswith("year")]
    if len(years) == 1 and not table.profile.period:
        rewrites["(by|each|per|which|what) year"] = f"by {years[0]} column"
    return rewrites


def _cues(tables: Sequence[tuple[Derivation, list[Derived]]], words: Words) -> PackEntry:
    """The reader takes the first measure that fits, so those that need more words come first."""
    said: dict[str, list[list[str]]] = {}
    for table, measures in tables:
        for each in measures:
            nouns = {table.noun, table.singular}
            lines = words.lines(prose(each.field.title), nouns) if each.field else [["entities"]]
            if each.field and each.field.meaning.title:
                lines += words.lines(prose(each.field.column.title), nouns)[:1]
            figures = each.figures if each.field else [""]
            said[each.id] = [
                [*filter(None, [f]), *line] for f in figures for line in lines if f not in line
            ]
            if table.suffix:
                [[topic], *_] = words.lines(table.suffix.replace("_", " "), set())
                said[each.id] += [[*line, topic] for line in said[each.id]]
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
            "narrower": [*each.narrower],
        }
        for each in measures
    }


def _is_own(measure: Derived, line: list[str]) -> bool:
    """The column "average wage" is what those words mean, and not the mean of a column "wage"."""
    return measure.figures == ("",) and "average" in line


def _values(dimensions: dict[str, PackEntry], words: Words) -> PackEntry:
    """A label that is a number or an everyday word needs its column's name beside it."""
    meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for id, entry in dimensions.items():
        for code, value in entry["values"].items():
            label = value if isinstance(value, str) else value["label"]
            for phrase in dict.fromkeys(_phrases(label, entry["title"], words)):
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


def _phrases(label: str, title: str, words: Words) -> Iterator[str]:
    key, column = keys(label), " ".join(keys(title))
    if not 0 < len(key) <= MAX_WORDS:
        return
    phrase = " ".join(key)
    yield from (f"{column} {phrase}", f"{column} is {phrase}")
    if re.fullmatch(r"(19|20)\d\d", phrase):
        yield from (f"{link} {phrase}" for link in ("in", "for", "during"))
    elif column == "age":
        yield from (f"{phrase} year olds", f"ages {phrase}", f"aged {phrase}")
    if re.search(r"[^\W\d]{2}", phrase) and not words.is_english(key):
        yield from (phrase, f"{phrase} {column}")
        if phrase[-1].isalpha() and not words.is_english(keys(plural(phrase))):
            yield plural(phrase)


def _names(id: str, title: str) -> list[str]:
    """A column "major category" is also "category"."""
    short = [
        f"{title} column",
        title.removesuffix(" name"),
        *re.findall(r" (category|type|group)$", title),
    ]
    return sorted({" ".join(key) for text in (title, *short) for key in titles(id, text)})
