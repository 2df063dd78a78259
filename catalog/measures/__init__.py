"""Measures: typed requests compiled to readable SQL, with the words that explain the result.

pack, dimensions, periods   what a data set's figures mean
model                       the same, set against the loaded tables
resolve                     a request becomes a query (conflicts, normalize, choices, figures,
                            thresholds, coverage)
statement                   a query becomes SQL (readings, rows, reported, sieve, steps, columns)
words                       what a query is called (phrases, subjects, criteria)
plan                        the SQL with all that is said of it (restate, method, caveats, breaks,
                            sentences, breakdowns, rankings)
"""

from catalog.measures.choices import measure_for
from catalog.measures.model import Model, load_model
from catalog.measures.plan import Plan, check_request, compile_request
from catalog.measures.resolve import loaded_years
from catalog.measures.sentences import Wording

__all__ = [
    "Model",
    "Plan",
    "Wording",
    "check_request",
    "compile_request",
    "load_model",
    "loaded_years",
    "measure_for",
]
