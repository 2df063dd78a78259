"""A ranking that is only a first step: "Black students at the ten largest colleges"."""

from itertools import dropwhile

from catalog.reader.grammar import clauses
from catalog.reader.grammar.nouns import SIZES, described, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.said import option, topic
from catalog.reader.sentence import Phrase, Sentence
from catalog.types import Mention

PLACING = ("at", "of", "in", "for", "from", "among", "to", "be", "did", "by")
SUMS = ("count", "amount", "total", "share", "average", "across", "pooled")


def take_first_step(rank: Phrase, sentence: Sentence, lexicon: Lexicon) -> list[Phrase]:
    """The phrases that say what is ranked, if it is such a step and one that can be taken."""
    noun = ranked_noun(rank, lexicon)
    if noun is None:
        return []
    first = rank if noun in rank.following() else noun
    lead = list(dropwhile(lambda each: describes(each, lexicon), first.preceding()))
    near = [rank.after, *(each for each in first.preceding() if each not in lead)]
    number = next((each for each in near if each.mention.name == "plain"), None)
    if not is_a_step(rank, noun, lead, number is not None, lexicon):
        return []
    owned = bool(lead) and lead[0].kind == "have"
    if noun.kind == "dimension" or noun.plural != (number is not None) or owned:
        rank.reject()
        return []
    limit = int(number.mention.values[0]) if number else 1
    clause = ranked_by(rank, noun, lexicon)
    rank.absorb([number] if number else [])
    if noun.plural and not any(each.means(*SUMS) for each in sentence if each not in clause):
        noun.insert(Mention(words=noun.mention.words, kind="by", senses={lexicon.entity or "": []}))
    return [*clause, rank.insert(option("limit", limit, rank.mention.words))]


def ranked_noun(rank: Phrase, lexicon: Lexicon) -> Phrase | None:
    """The "colleges" of "the largest public colleges" and of "colleges with the most students"."""
    if not (rank.means("rank") or rank.kind in SIZES) or rank.key[0].startswith("rank"):
        return None
    link = clauses.opener(rank, lexicon)
    if link.kind in ("with", "that") and link.before.kind == "dimension":
        return link.before
    if clauses.is_relative(link, lexicon):
        return next(each for each in link.preceding() if is_noun(each, lexicon))
    start = rank.after if rank.after.kind == "number" else rank
    if start.after.kind == "dimension" and start.after.plural:
        return start.after
    start = [start, *start.run(lambda each: each.words == rank.words)][-1]  # "most selective"
    run = described(start, lexicon)
    return run[-1] if run and (run[-1].plural or run[-1].after.kind != "word") else None


def describes(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.kind in ("number", "everywhere", "those") or is_a_kind(phrase, lexicon)


def is_a_step(
    rank: Phrase, noun: Phrase, lead: list[Phrase], numbered: bool, lexicon: Lexicon
) -> bool:
    """Whether the question asks for something other than the ranking."""
    others = [each for each in (*rank.preceding(), *rank.following()) if each.words != rank.words]
    if any(each.mention.values == ["false"] for each in others if each.means("pooled")):
        return False
    summed = any(each.key[0] == "how" and each.means(*SUMS) for each in others)
    if numbered and (summed or any(each.means("pooled") for each in others)):
        return True
    if lead and lead[0].kind == "have":  # "which state has the college with the highest tuition"
        return lead[0].before.kind == "dimension" and noun in rank.preceding()
    if not lead or lead[0].kind not in PLACING:
        return False
    ranks_again = any(each.means("rank") for each in others if each not in rank.run_of("option"))
    return (numbered and ranks_again) or any(
        each.means("across", "pooled", "change")
        or (each.kind == "word" and not (is_a_kind(each, lexicon) or each.means("enrollment")))
        for each in lead
    )


def ranked_by(rank: Phrase, noun: Phrase, lexicon: Lexicon) -> list[Phrase]:
    if noun in rank.preceding():
        return [*clauses.head(rank, lexicon), rank, *clauses.tail(rank, lexicon)]
    own = rank.run(lambda each: each.words == rank.words)
    by = next((each for each in noun.following() if not places(each, lexicon)), noun)
    if by.kind == "by":
        return [rank, *own, by, *clauses.tail(by, lexicon)]
    if own or rank.kind not in SIZES:
        return [rank, *own]
    return [rank, rank.insert(topic("size", rank.mention.words))]


def places(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.kind in ("in", "everywhere") or is_a_kind(phrase, lexicon)
