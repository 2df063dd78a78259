"""Plans: a request becomes a pipeline of typed steps, and that becomes SQL, meaning and words.

shorthand, choices   a request's arguments, lowered to steps
steps/               one module for each kind; each turns a Frame into the next
frame, margins       what passes between steps; how errors of sampling carry through
timeline, amounts    what the read step stands on: the periods, and each entity's own amounts
conditions           a threshold, which is a plan too
words/, findings/    what is said of the result
plan                 all of that, for callers
"""

from catalog.plans.alternatives import alternatives
from catalog.plans.choices import measure_for
from catalog.plans.plan import Explanation, Plan, check_request, compile_request, loaded_years

__all__ = [
    "Explanation",
    "Plan",
    "alternatives",
    "check_request",
    "compile_request",
    "loaded_years",
    "measure_for",
]
