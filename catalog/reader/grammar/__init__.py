"""What phrases do to one another. Each rule uses up the joining words that it understands."""

from catalog.reader.grammar import bounds, comparisons, filters, logic, nouns, shares, times
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Sentence
from catalog.types import Mention

RULES = (
    filters.read_hints,
    filters.read_codes,
    filters.read_editions,
    filters.read_places,
    nouns.reject_invented_names,
    bounds.read_bounds,
    times.read_entry_years,
    comparisons.read_per,
    comparisons.read_comparatives,
    times.read_ranges,
    nouns.read_counts,
    nouns.read_breakdowns,
    nouns.read_ranks,
    comparisons.read_changes,
    shares.read_shares,
    logic.read_negations,
    logic.read_inclusions,
    logic.read_conjunctions,
    logic.read_only,
)
MEANINGFUL = frozenset(
    {
        "word",
        "name",
        "period",
        "option",
        "by",
        "bound",
        "per",
        "second",
        "everywhere",
        "vague",
        "lacking",
    }
)


def parse(sentence: Sentence, lexicon: Lexicon) -> list[Mention]:
    """A word that no rule used, and that could change the meaning, comes out as unknown."""
    for filler in sentence.each("filler"):
        filler.remove()
    for rule in RULES:
        rule(sentence, lexicon)
    for phrase in sentence:
        if (
            phrase.kind in (*lexicon.vocabulary.harmless, "entities", "by")
            and not phrase.mention.senses
        ):
            phrase.remove()
        elif phrase.kind not in MEANINGFUL:
            phrase.reject()
    for phrase in sentence.each("unknown"):
        phrase.absorb(phrase.run_of("unknown"))
    return [phrase.mention for phrase in sentence]
