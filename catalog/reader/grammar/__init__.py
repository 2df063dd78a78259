"""What phrases do to one another. Each rule uses up the joining words that it understands.

A condition on each college ("that admitted under 10%") is cut out and read as a question of its
own, so the later rules see one figure at a time.
"""

from catalog.reader.grammar import (
    asides,
    bounds,
    comparisons,
    conditions,
    counts,
    filters,
    leftovers,
    logic,
    nouns,
    ranks,
    restatements,
    shares,
    stand_ins,
    structure,
    times,
)
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Sentence
from catalog.types import Mention

WORD_RULES = (
    structure.reject_yes_or_no,
    stand_ins.read_commands,
    stand_ins.read_articles,
    leftovers.drop_fillers,
    filters.read_hints,
    filters.read_doubts,
    filters.read_codes,
    filters.read_editions,
    restatements.read_classifiers,
    filters.read_campuses,
    filters.read_places,
    filters.read_moves,
    nouns.read_pronouns,
    nouns.reject_invented_names,
    nouns.reject_branches,
    nouns.read_getting,
    nouns.read_recipients,
    nouns.read_graduating,
    nouns.read_the_average_one,
    bounds.read_bounds,
    times.read_entry_years,
    times.read_lapses,
    times.read_whole_years,
    restatements.read_contrasts,
    comparisons.read_per,
    stand_ins.read_edits,
    stand_ins.read_stand_ins,
    comparisons.read_superlatives,
    counts.read_tallies,
    counts.read_counts,
)
CLAUSE_RULES = (
    structure.reject_inverted_operations,
    comparisons.read_ratios,
    comparisons.read_comparatives,
    times.read_ranges,
    restatements.read_restatements,
    restatements.read_wholes,
    nouns.read_breakdowns,
    filters.read_origins,
    ranks.read_ranks,
    comparisons.read_changes,
    shares.read_shares,
    logic.read_negations,
    logic.read_inclusions,
    logic.read_conjunctions,
    logic.read_members,
    comparisons.read_choices,
    logic.read_only,
    leftovers.read_leftovers,
)


def parse(sentence: Sentence, lexicon: Lexicon) -> list[Mention]:
    """A word that no rule used, and that could change the meaning, comes out as unknown."""
    remarks = asides.set_aside(sentence, lexicon)
    for rule in WORD_RULES:
        rule(sentence, lexicon)
    for bound, clause in conditions.cut_conditions(sentence, lexicon):
        bound.about += read_clause(clause, lexicon)
    said = read_clause(sentence, lexicon)
    return [*said, *remarks] if said else []


def read_clause(clause: Sentence, lexicon: Lexicon) -> list[Mention]:
    for rule in CLAUSE_RULES:
        rule(clause, lexicon)
    return [phrase.mention for phrase in clause]
