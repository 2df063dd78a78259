"""Whether the grammar's reading of a question may be answered at once, beside the guesses."""

from collections.abc import Sequence
from itertools import pairwise

from catalog.questions.guesses.clues import Clues
from catalog.questions.guesses.evidence import Evidence
from catalog.questions.guesses.likeness import stem, words_in
from catalog.questions.guesses.results import Likely, result_of
from catalog.questions.guesses.tables import Table
from catalog.semantics.model import Model
from catalog.types import MeasureRequest

CLOSE = 0.25  # words, between plans that explain a question about as well


def stands(
    model: Model,
    tables: Sequence[Table],
    request: MeasureRequest,
    clues: Clues,
    ranked: Sequence[tuple[MeasureRequest, Evidence]],
    guessed: Sequence[Likely],
) -> bool:
    """`ranked` is every guess, and `guessed` the best few that have a result."""
    best = guessed[0].said
    fuller = any(each == request and said.explained > best.explained for each, said in ranked)
    if fuller or "unnamed" in dict(best.traits) or clues.left_out(best, cues=True):
        return True  # it has the better use for the words, or no word names the guess's column
    close = [e.result.figures for e in guessed if e.said.explained > best.explained - CLOSE]
    figures = result_of(model, request).figures
    if not figures or figures in close:
        return True
    # "The highest pay" is told with whose it is.
    return _ranks_names(tables, request) and any(each[0] == figures[0] for each in close)


def is_empty(tables: Sequence[Table], request: MeasureRequest) -> bool:
    """Each dam is one dam, so "the biggest dam" cannot be a ranking by their number."""
    return bool(request.rank) and any(
        request.measures == [table.rows.measure("count")]
        and request.by in ([], [each.dimension])
        and each.distinct == table.size
        for table in tables
        for each in table.columns
    )


def turns_a_header(tables: Sequence[Table], request: MeasureRequest, clues: Clues) -> bool:
    """Said in another order, as "paid to these doctors", "doctors paid" means something else."""
    passed = clues.cued | clues.idle
    said = {at: stem(word.key) for at, word in enumerate(clues.words) if at not in passed}
    columns = (each for table in tables for each in table.columns)
    for column in (each for each in columns if request.measures[0] in each.measures.values()):
        places = ([at for at in said if said[at] == stem(w)] for w in words_in(column.title))
        for first, second in pairwise(filter(None, places)):
            between = [word.key for word in clues.words[max(second) + 1 : min(first)]]
            if between and "of" not in between:
                return True
    return False


def _ranks_names(tables: Sequence[Table], request: MeasureRequest) -> bool:
    first = {table.names[0] for table in tables if table.names}
    columns = (each for table in tables for each in table.columns)
    named = any(each.dimension in first and each.role == "label" for each in columns)
    return bool(request.rank and named)
