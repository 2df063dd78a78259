"""Apply the rules in order: refuse a query for its errors, or return its findings."""

from collections.abc import Callable, Iterator, Sequence

from catalog.errors import Doubt, Refusal
from catalog.rules import (
    absent_codes,
    blanks,
    cautions,
    code_arithmetic,
    directory_year,
    imputed,
    joins,
    labels,
    mean_of_rates,
    population,
    provisional,
    survey,
    totals,
)
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Query
from catalog.types import Finding, Waiver

RULES: dict[str, Callable[[Query, Facts], Iterator[Problem]]] = {
    "absent_code": absent_codes.check,
    "code_arithmetic": code_arithmetic.check,
    "wrong_labels": labels.check,
    "own_data": cautions.check,
    "totals_with_parts": totals.check,
    "survey_estimates": survey.check,
    "join_multiplies": joins.check,
    "directory_year": directory_year.check,
    "mean_of_rates": mean_of_rates.check,
    "no_population": population.check,
    "provisional": provisional.check,
    "imputed": imputed.check,
    "blanks": blanks.check,
}
WAIVED = "The check was waived: "
_MAX_ERRORS = 3


def check(query: Query, facts: Facts, waivers: Sequence[Waiver] = ()) -> list[Finding]:
    reasons = _reasons(waivers)
    findings = []
    for rule, find in RULES.items():
        problems = list(dict.fromkeys(find(query, facts)))
        errors = [problem for problem in problems if problem.severity == "error"]
        if errors and rule not in reasons:
            if doubts := [(error.cause, *error.doubt) for error in errors if error.doubt]:
                raise Doubt(*doubts[0])
            text = " ".join(f"{error.cause} {error.mend}" for error in errors[:_MAX_ERRORS])
            raise Refusal(f"Rule {rule}: {text} If it is meant, waive the rule with a reason.")
        findings += [_finding(rule, problem, reasons) for problem in problems]
    return findings


def _reasons(waivers: Sequence[Waiver]) -> dict[str, str]:
    for waiver in waivers:
        if waiver.rule not in RULES:
            raise Refusal(f"There is no rule {waiver.rule}. The rules are: {', '.join(RULES)}.")
        if not waiver.reason.strip():
            raise Refusal(f"Give a reason for waiving {waiver.rule}; the answer shows it.")
    return {waiver.rule: waiver.reason.strip() for waiver in waivers}


def _finding(rule: str, problem: Problem, reasons: dict[str, str]) -> Finding:
    if problem.severity == "error":
        message = f"{problem.cause} {WAIVED}{reasons[rule]}"
        return Finding(rule=rule, severity="waived", message=message)
    return Finding(rule=rule, severity=problem.severity, message=problem.cause)
