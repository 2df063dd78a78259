"""Sentences that are built otherwise than a request, though every word of them is known.

A request nests its operations in one order: a ranking of a change in a share or an average.
"""

from catalog.reader.grammar.nouns import SIZES
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence


def reject_yes_or_no(sentence: Sentence, lexicon: Lexicon) -> None:
    """A figure answers "did it rise?", but not "is the largest one public?" or "do they all?"."""
    verb = sentence.edge.next("and", "again", "filler")
    if verb.kind not in ("be", "did", "have") or verb.before.key == ("how",):
        return
    if sentence.meaning("rank") or sentence.has(*SIZES) or verb.after.kind in ("each", "all"):
        verb.absorb([verb.after])
        verb.reject()


def reject_inverted_operations(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "share of the drop" is no drop in a share, nor an "average change" a change in one."""
    for change in sentence.meaning("change"):
        outer = change.previous("of", "all", "those")
        part = outer.means("share", "amount") and outer.after.kind == "of"
        asked = any(map(asks_for_a_part, change.preceding()))
        inner = change.before.before if change.before.means("share") else change.before
        if part or asked or (inner.means("average", "across", "annual") and not change.paused):
            change.reject()
    for rank in sentence.meaning("rank"):  # "what share is held by the top 10"
        if any(map(asks_for_a_part, rank.preceding())) or is_unsaid(rank):
            rank.reject()
    for count in sentence.meaning("count"):  # "Of the states, how many saw enrollment rise?"
        bare = count.after.kind in ("be", "have") and count.before.kind != "by"
        moves = any(each.means("change") for each in count.following())
        if bare and moves and not sentence.meaning("entities"):
            count.reject()


def asks_for_a_part(share: Phrase) -> bool:
    what = share.before.kind == "which" and share.before.before.kind != "by"
    return share.means("share") and what and share.after.kind == "of"


def is_unsaid(rank: Phrase) -> bool:
    """Whether "top" fails to say what is ranked: "top degrees" may be fields or colleges."""
    things = rank.next("number")
    unnamed = things.means("award_level") and things.after.kind not in ("word", "dimension")
    return rank.key == ("top",) and (things.kind == "of" or unnamed)
