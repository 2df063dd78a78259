"""Words that say again what is already read, or that nothing is left out."""

from catalog.reader.grammar.nouns import SIZES
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence


def read_classifiers(sentence: Sentence, lexicon: Lexicon) -> None:
    """The "status" of "degree-granting status" adds nothing."""
    for noun in sentence.each("classifier"):
        value = noun.previous("entities")
        named = value.is_filter or value.means("population", "twelve_months")
        if not noun.paused and (named or value.kind == "period"):
            noun.remove()


def read_contrasts(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "people, not awards", what follows the "not" is a way of counting that is not wanted."""
    for negation in sentence.each("not"):
        start = negation.after if negation.after.kind == "only" else negation
        other = start.run_of("word", "option")
        counting = all(each.means(*lexicon.vocabulary.countings) for each in other)
        if other and counting and negation.key[0] in ("not", "rather", "instead"):
            end = other[-1].after
            if end.kind == "edge" or end.words[0].set_off:
                negation.absorb([start] if start is not negation else [])
                negation.mention.about = negation.absorb(other)
                negation.become("unlike")


def read_restatements(sentence: Sentence, lexicon: Lexicon) -> None:
    """The "field" of "the nursing field" and the "eight" of "all eight Ivies" add nothing."""
    ranked = bool(sentence.meaning("rank")) or sentence.has(*SIZES, "which")
    for value in sentence.each("word") if not ranked else ():
        noun, count = value.after, value.before
        named = noun.kind == "dimension" and not (
            noun.paused or noun.plural or noun.after.kind == "each"
        )
        if named and value.is_filter and value.means(*lexicon.dimensions[noun.key]):
            noun.remove()
        members = {"plain": [len(value.mention.values)]}
        if value.means(lexicon.entity or "") and count.mention.senses == members:
            count.remove()


def read_wholes(sentence: Sentence, lexicon: Lexicon) -> None:
    """To say "all races", "any rank" or ", every field," is to ask for no breakdown."""
    pooled = any(each.mention.values == ["true"] for each in sentence.meaning("pooled"))
    for phrase in sentence:
        lead, dimensions = phrase.before, lexicon.dimensions.get(phrase.key)
        if not dimensions or phrase.paused or not lead.key or phrase.after.kind == "each":
            continue
        every = takes_together(lead, sentence) or (pooled and lead.key[-1] == "every")
        kinds = any(map(lexicon.describes_entities, dimensions))
        places = not set(dimensions).isdisjoint(lexicon.vocabulary.locations)
        listable = (places if every else kinds) and not pooled and lead.key != ("any",)
        asked = lead.before.kind in ("by", "each", "versus", "which")
        compared = lead.before.kind in ("of", "among", "in") and sentence.meaning("rank")
        if (every or lead.kind == "all") and not (listable or asked or compared):
            phrase.absorb([lead])
            phrase.spoken = phrase.words
            phrase.mention.kind, phrase.mention.senses = "every", {id: [] for id in dimensions}
            phrase.mention.note = f"“{phrase.mention.words}” is taken to mean all together."


def takes_together(lead: Phrase, sentence: Sentence) -> bool:
    """As in ", every field,", "of every race" and "how many across fields"."""
    if lead.key == ("any",):
        return True
    if lead.key == ("every",):
        return lead.paused or lead.before.key in (("of",), ("across",))
    return lead.key == ("across",) and bool(sentence.meaning("count", "total"))
