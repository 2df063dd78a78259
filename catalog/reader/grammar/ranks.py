"""Superlatives: what is ranked, by what, and when a ranking is not what is asked for."""

from catalog.reader.grammar.nouns import SIZES, described, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence
from catalog.types import Mention


def read_ranks(sentence: Sentence, lexicon: Lexicon) -> None:
    for rank in [each for each in sentence if each.means("rank") or each.kind in SIZES]:
        if is_a_majority(rank) or (
            rank.key[0].startswith("rank") and not read_standing(rank, sentence, lexicon)
        ):
            rank.reject()
    for place in sentence.meaning("place"):
        ordinal = place.key[-1] in (*lexicon.vocabulary.ordinals, "nd", "rd", "th")
        if ordinal and not (place.after.means("rank") or place.after.kind in SIZES):
            place.reject()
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


def read_standing(rank: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "where does Ohio rank". False if there is nothing to rank."""
    sought, opener = rank.before, rank.before.before
    stands = sought.kind == "name" or sought.means(lexicon.vocabulary.places.get("in", ""))
    if not (stands and not rank.paused and (opener.kind == "did" or sought.words[-1].possessive)):
        return any(is_noun(each, lexicon) or each.kind == "by" for each in sentence)
    sought.mention.role = "sought"
    rank.insert(Mention(words=rank.mention.words, kind="by", senses={sought.mention.name: []}))
    if opener.before.key == ("where",):
        opener.before.remove()
    return True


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
