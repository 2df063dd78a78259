"""Remarks about the asker's work, such as "(for a Covid story)", which ask for nothing."""

from collections.abc import Iterator
from itertools import takewhile

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence
from catalog.reader.words import as_typed
from catalog.types import Mention

SMALL = ("filler", "for", "be", "again")
SUBJECTS = ("unknown", "vague", "lacking")
LONGEST_SUBJECT = 3  # phrases


def set_aside(sentence: Sentence, lexicon: Lexicon) -> list[Mention]:
    """Cut them from the sentence, and give what to say of each."""
    notes = []
    for clause in list(clauses(sentence)):
        rest = [each for each in sentence if each not in clause]
        if is_a_remark(clause, lexicon) and stands_alone(rest, clause, lexicon):
            words = as_typed([*dict.fromkeys(word for each in clause for word in each.words)])
            note = f"“{words}” is set aside as a remark, and narrows nothing."
            notes.append(Mention(words=words, kind="aside", note=note))
            clause[-1].after.paused = True
            for phrase in clause:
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


def is_a_remark(clause: list[Phrase], lexicon: Lexicon) -> bool:
    """Its every strange word must say which story or desk: "the copy desk", "a piece on dorms"."""
    strange = [each for each in clause if each.kind not in SMALL]
    for work in clause if strange else ():
        if work.key[-1] in lexicon.vocabulary.work:
            about = work.after.key in (("on",), ("about",))
            subject = [*takewhile(is_a_subject, work.preceding())]
            subject += takewhile(is_a_subject, work.after.following() if about else ())
            if len(strange) <= LONGEST_SUBJECT + 1 and set(strange) <= {work, *subject}:
                return not any(map(is_a_name, subject))
    return False


def is_a_subject(phrase: Phrase) -> bool:
    return phrase.kind in SUBJECTS and all(word.key.isalpha() for word in phrase.words)


def is_a_name(phrase: Phrase) -> bool:
    """A "Cleveland story" may want Cleveland's figure."""
    return phrase.kind == "unknown" and phrase.words[0].capitalised


def stands_alone(rest: list[Phrase], remark: list[Phrase], lexicon: Lexicon) -> bool:
    """After "for a story on commuters", neither "how many are" nor "their" says who is meant."""
    leans = any(
        each.kind == "those" or (each.means("count", "share") and is_bare(each)) for each in rest
    )
    says_who = any(
        each.is_filter and not lexicon.describes_entities(each.mention.name) for each in rest
    )
    return bool(rest) and not leans and (says_who or all(each.kind != "lacking" for each in remark))


def is_bare(figure: Phrase) -> bool:
    """Whether it lacks the noun of "how many students"."""
    noun = figure.next("filler", "of", "all")
    named = noun.is_filter or noun.plural or noun.means("change", "students")
    return not (named and noun.kind in ("word", "entities", "option"))
