"""Remarks about the asker's work, such as "(for a Covid story)", which ask for nothing."""

from collections.abc import Iterator, Sequence

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence
from catalog.reader.subject import FIGURES, find_subject
from catalog.reader.words import Word, as_typed
from catalog.types import Mention

SMALL = ("filler", "for", "be", "again", "with", "one")
TELLING = ("number", "period", "only", "not", "including", "among", "which")
DETERMINERS = ("for", "a", "an", "the", "my", "our", "this")


def set_aside(sentence: Sentence, lexicon: Lexicon) -> list[Mention]:
    """Cut them from the sentence, and give what to say of each. A college's name stays."""
    notes = []
    for clause in list(clauses(sentence)):
        rest = [each for each in sentence if each not in clause]
        if is_a_remark(clause, lexicon) and stands_alone(rest, clause, lexicon):
            words = as_typed(words_of(clause))
            note = f"“{words}” is set aside as a remark, and narrows nothing."
            notes.append(Mention(words=words, kind="aside", note=note))
            clause[-1].after.paused = True
            for phrase in clause:
                if not is_named(phrase):
                    phrase.remove()
    return notes


def clauses(sentence: Sentence) -> Iterator[list[Phrase]]:
    clause: list[Phrase] = []
    for phrase in sentence:
        if clause and phrase.words[0].set_off and phrase.words != clause[-1].words:
            yield clause
            clause = []
        clause.append(phrase)
    yield clause


def words_of(clause: Sequence[Phrase]) -> list[Word]:
    return [*dict.fromkeys(word for each in clause for word in each.words)]


def is_a_remark(clause: list[Phrase], lexicon: Lexicon) -> bool:
    """Its every strange word must say what a story is about, or what someone said."""
    words, cues = words_of(clause), lexicon.vocabulary.remarks
    strange = [each for each in clause if each.kind not in SMALL]
    asks = any(each.kind in TELLING or each.means("count", "share") for each in strange)
    if asks or not strange or any(word.key in cues.requests for word in words):
        return False
    places = (each for each in strange if is_strange(each) and each.words[0].capitalised)
    if any(not opens(each.words[0], words) and each.key[0] not in cues.dates for each in places):
        return False  # a "Cleveland story" may want Cleveland's figure
    covered = {word for at in range(len(words)) for word in governed(words, at, lexicon)}
    return bool(covered) and all(each.words[0] in covered for each in strange)


def is_strange(phrase: Phrase) -> bool:
    return phrase.kind in ("unknown", "name") and not is_named(phrase)


def opens(word: Word, clause: Sequence[Word]) -> bool:
    return word is clause[0] and (not word.start or word.set_off)


def governed(words: Sequence[Word], at: int, lexicon: Lexicon) -> Sequence[Word]:
    """The words that a cue makes a remark of: "[adjunct story]", "[covering the strike]"."""
    cues, cue = lexicon.vocabulary.remarks, words[at].key
    if cue in cues.speech:
        return words
    if cue in cues.activities:
        return words[at:]
    if cue not in cues.work:
        return []
    start = max((n + 1 for n in range(at) if words[n].key in DETERMINERS), default=0)
    goes_on = any(word.key in ("on", "about", "is", "for") for word in words[at + 1 : at + 2])
    return words[start : len(words) if goes_on else at + 1]


def is_named(phrase: Phrase) -> bool:
    return phrase.kind == "name" and phrase.mention.role != "doubtful"


def stands_alone(rest: list[Phrase], remark: list[Phrase], lexicon: Lexicon) -> bool:
    """After "for a story on commuters", neither "how many are" nor "their" says who is meant."""
    named = any(map(is_named, remark))
    leans = any(
        (each.kind == "those" and not named and not refers_within(each, rest))
        or (each.means("count", "share") and is_bare(each))
        or (named and each.kind in ("everywhere", "entities", "name"))
        for each in rest
    )
    return not leans and all(is_spare(each, rest, lexicon) for each in remark)


def refers_within(pronoun: Phrase, rest: list[Phrase]) -> bool:
    return any(each.kind == "name" for each in rest[: rest.index(pronoun)])


def is_spare(phrase: Phrase, rest: list[Phrase], lexicon: Lexicon) -> bool:
    """Whether the question says for itself what this word of a remark might have said."""
    filters = [each for each in rest if each.is_filter]
    people = any(not lexicon.describes_entities(each.mention.name) for each in filters)
    named = any(each.kind == "name" for each in filters)
    if phrase.kind == "word" and phrase.is_filter:
        again = any(each.means(phrase.mention.name) for each in filters)
        return again or (named and lexicon.describes_entities(phrase.mention.name))
    if phrase.kind == "lacking":
        return people
    topics = [each.mention for each in rest if not each.means(*FIGURES)]
    return bool(rest) and not (phrase.is_topic and find_subject(topics, lexicon) is None)


def is_bare(figure: Phrase) -> bool:
    """Whether it lacks the noun of "how many students" or "the male share of"."""
    noun = figure.next("filler", "of", "all")
    nouns = [noun, *noun.run_of("word")] if noun.kind in ("word", "entities", "option") else []
    return not (
        any(each.is_filter or each.plural or each.means("change", "students") for each in nouns)
        or (noun.kind in ("name", "period") and figure.after.kind == "of")
    )
