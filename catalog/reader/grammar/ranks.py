"""Superlatives: what is ranked, by what, and when a ranking is not what is asked for."""

from catalog.reader.grammar.nouns import SIZES, described, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence
from catalog.types import Mention

PLACING = ("at", "of", "in", "for", "from", "among", "to", "be")


def read_ranks(sentence: Sentence, lexicon: Lexicon) -> None:
    for rank in [each for each in sentence if each.means("rank") or each.kind in SIZES]:
        if (
            is_a_majority(rank)
            or picks_a_group(rank, lexicon)
            or asks_a_place(rank, sentence, lexicon)
            or is_added_up(rank, sentence, lexicon)
        ):
            rank.reject()
    ranks = [each for each in sentence if each.means("rank") or each.kind in SIZES]
    for rank in ranks:
        read_limit(rank)
        if rank.kind in SIZES:
            rank.become("option", rank=SIZES[rank.kind])
            read_size(rank, sentence, lexicon)
        elif has_topic_before_noun(rank, lexicon):
            rank.mention.about = [each.mention for each in rank.run_of("word")]
    if ranks:
        read_ranked(sentence, ranks[0], lexicon)
    general = [rank for rank in ranks if rank.key[0].startswith(("top", "rank", "lead"))]
    for rank in general[: len(ranks) - 1]:
        rank.remove()


def is_a_majority(rank: Phrase) -> bool:
    """As in "are most students women?" and "most colleges are public"."""
    if rank.key != ("most",) or rank.after.kind not in ("word", "entities", "of"):
        return False
    opens = rank.before.kind == "edge" and any(each.kind == "be" for each in rank.following())
    return opens or rank.before.kind in ("be", "did", "that")


def picks_a_group(rank: Phrase, lexicon: Lexicon) -> bool:
    """In "Black students at the ten largest colleges", the ranking is only a first step."""
    noun = rank.previous("with", "that", "have")
    start = noun if noun is not rank.before and is_noun(noun, lexicon) else rank
    if start is rank and not described(rank, lexicon):
        return False
    before = list(start.preceding())
    while before and (before[0].kind in ("number", "everywhere") or is_a_kind(before[0], lexicon)):
        before.pop(0)
    if not before or before[0].kind not in PLACING:
        return False
    return any(
        each.means("across", "pooled", "change")
        or (each.kind == "word" and not (is_a_kind(each, lexicon) or each.means("enrollment")))
        for each in before
    )


def is_added_up(rank: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """To ask "how many" of "the ten largest colleges" is to ask for one figure."""
    run = described(rank, lexicon)
    several = "number" in (rank.before.kind, rank.after.kind) or (bool(run) and run[-1].plural)
    apart = any(each.mention.values == ["false"] for each in sentence.meaning("pooled"))
    asked = any(
        each.key[0] == "how" or (each.means("share") and each.before.kind == "which")
        for each in sentence.meaning("count", "amount", "share")
    )
    placed = rank.previous("number").kind in PLACING
    summed = placed and any(each.means("average", "across", "total") for each in rank.preceding())
    return several and (asked or summed) and not apart


def asks_a_place(rank: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "Ohio's rank", which wants one row of a ranking that it does not describe."""
    things = any(is_noun(each, lexicon) or each.kind == "by" for each in sentence)
    return rank.key[0].startswith("rank") and not things


def read_limit(rank: Phrase) -> None:
    """As in "Top 5", "the ten largest", "which 3 states"."""
    for number in (rank.after, *rank.preceding()):
        if number.kind == "number" and number.mention.name == "plain":
            value = float(number.mention.values[0])
            if value.is_integer() and 1 <= value <= 1000:
                number.become("option", limit=int(value))
                return


def read_size(rank: Phrase, sentence: Sentence, lexicon: Lexicon) -> None:
    """The "largest college" goes by size, unless it says "by endowment"."""
    otherwise = any(each.kind == "by" and each.after.kind == "word" for each in rank.following())
    measured = any(each.kind == "word" and not is_a_kind(each, lexicon) for each in sentence)
    if (ranks_a_noun(rank, lexicon) and not otherwise) or not measured:
        rank.mention.about = [Mention(words=rank.mention.words, kind="word", senses={"size": []})]


def ranks_a_noun(rank: Phrase, lexicon: Lexicon) -> bool:
    """True of "the largest college", but not of "the largest college endowment"."""
    run = described(rank, lexicon)
    return bool(run) and (run[-1].plural or run[-1].after.kind != "word")


def has_topic_before_noun(rank: Phrase, lexicon: Lexicon) -> bool:
    """As in "tuition at the college with the most students", which does not rank tuition."""
    before = list(rank.preceding())
    noun = next((at for at, each in enumerate(before) if is_noun(each, lexicon)), len(before))
    return any(each.is_topic for each in before[noun:])


def read_ranked(sentence: Sentence, rank: Phrase, lexicon: Lexicon) -> None:
    """Without a breakdown, institutions are ranked; "which year" and "when" rank periods."""
    if sentence.edge.after.key == ("when",):
        sentence.edge.after.become("option", trend="all")
    breakdowns = {each.mention.name for each in sentence.each("by")} - {""}
    said = any(is_noun(each, lexicon) for each in sentence) or sentence.has("who")
    sized = any(each.name == "size" for each in rank.mention.about) and ranks_a_noun(rank, lexicon)
    wanted = sized or (said and not breakdowns and not sentence.meaning("trend"))
    if lexicon.entity and wanted and lexicon.entity not in breakdowns:
        rank.insert(Mention(words=rank.mention.words, kind="by", senses={lexicon.entity: []}))
