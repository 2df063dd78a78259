"""What phrases do to one another. Each rule uses up the joining words that it understands."""

from catalog.reader.grammar import (
    asides,
    bounds,
    comparisons,
    filters,
    leftovers,
    logic,
    nouns,
    ranks,
    restatements,
    shares,
    tallies,
    times,
)
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Sentence
from catalog.types import Mention

RULES = (
    filters.read_hints,
    filters.read_doubts,
    filters.read_codes,
    filters.read_editions,
    filters.read_places,
    nouns.read_pronouns,
    nouns.reject_invented_names,
    nouns.reject_branches,
    nouns.read_getting,
    bounds.read_bounds,
    bounds.read_both,
    times.read_entry_years,
    times.read_whole_years,
    comparisons.read_per,
    comparisons.read_stand_ins,
    tallies.read_tallies,
    comparisons.read_comparatives,
    times.read_ranges,
    nouns.read_counts,
    restatements.read_restatements,
    restatements.read_wholes,
    nouns.read_breakdowns,
    ranks.read_ranks,
    comparisons.read_changes,
    shares.read_shares,
    logic.read_contrasts,
    logic.read_negations,
    logic.read_inclusions,
    logic.read_conjunctions,
    logic.read_only,
    leftovers.read_leftovers,
)


def parse(sentence: Sentence, lexicon: Lexicon) -> list[Mention]:
    """A word that no rule used, and that could change the meaning, comes out as unknown."""
    remarks = asides.set_aside(sentence, lexicon)
    for filler in sentence.each("filler"):
        filler.remove()
    for rule in RULES:
        rule(sentence, lexicon)
    said = [phrase.mention for phrase in sentence]
    return [*said, *remarks] if said else []
