"""Rules that hold what a text says of each figure to what that figure's cell means.

With a proofreader, only those of typed factors and of margins are needed.

said        one phrase of a text
vocabulary  what phrases say, by the catalog's own vocabulary
polarity    whether they are asserted, denied or said in passing
labels      where they name a row of a cited result
names       which cited row a short name stands for
residents   where they name those from a figure's own place
comparisons where they set a subject against something else
cited       a cited cell, with all that is true of it
passages    a text's sentences, and the words that belong to each figure
groups, periods, unsaid_periods, measures, directions, standings, ranks, scales, omissions,
leanings, significance
            one kind of fault each
remarks     the faults of a sentence that cites no figure
ratios      which multiples and fractions in words are true
check       all of them, over an answer
titles      over a chart's title
drafts      over a clause of a draft, to tie a plan to it
"""

from mcp_server.answers.claims.check import (
    faults_in,
    faults_in_sums,
    with_what_was_counted,
    without_claims,
    without_doubled_signs,
)
from mcp_server.answers.claims.titles import faults_in_title

__all__ = [
    "faults_in",
    "faults_in_sums",
    "faults_in_title",
    "with_what_was_counted",
    "without_claims",
    "without_doubled_signs",
]
