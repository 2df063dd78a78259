"""The plans that are guessed for a question with a known answer, each run and marked."""

import re
from collections import Counter
from datetime import date

from bot.evaluation.cases import verdict
from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.questions.guesses.clues import Clues
from mcp_server.types import Answer
from tests.guesses.fitting import Candidate

CELL = re.compile(r"\{r1(?:\[#(\d+)\])?\.(\w+)")


def candidates(guesser, case):
    found = []
    for request, said in guesser.ranked(Clues(case.question, guesser.lexicon, date.today())):
        traits = Counter()
        for name, amount in said.traits:
            traits[name] += amount
        found.append(Candidate(said.explained, traits, _is_right(guesser.model, request, case)))
    return found


def value(model, request):
    """What an answer from this plan would lead with."""
    plan = compile_request(model, request)
    rows = model.fetch(plan.sql)
    cell = CELL.match(plan.explain(rows, "r1").headline or "")
    return cell and rows[int(cell[1] or 1) - 1][[*plan.columns].index(cell[2])]


def _is_right(model, request, case):
    try:
        given = value(model, request)
    except Refusal:
        return False
    answer = Answer(status="answered", text="", value=given, trace_id="", trace_url="")
    return verdict(case, answer) == "exact"
