"""Which of the results' findings go with an answer, and how a thread is told them.

Findings are told apart by their rule. The trace keeps every one as it was found.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from catalog.rules.check import WAIVED
from catalog.types import Finding
from mcp_server.results.typed_figures import Known, typed_figures
from mcp_server.types import Result

SEVERITIES = ("waived", "warning", "note")
ABOUT_FILES = {"variable_renamed"}
SAID_BETTER_BY = {"year_missing": "missing_periods"}
IN_THE_CREDIT = {"provisional"}
# These rules' own messages name tables, columns and codes, for whoever writes the query.
IN_PLAIN_WORDS = {
    "absent_code": "A category that was asked for is not in the data.",
    "code_arithmetic": "Codes for categories were used as if they were amounts.",
    "directory_year": "Groups are those of another year than the figures, so any that opened, "
    "closed or were reclassified in between are left out or counted in another group.",
    "join_multiplies": "Some rows may be counted more than once.",
    "meaning_changed": "The publisher changed a definition between these years, so they may not "
    "be comparable. The trace has both definitions.",
    "no_population": "This counts everyone in the files, so it may not match the publisher's own "
    "totals.",
    "reloaded": "The data was read again partway through this answer, and may have changed.",
    "totals_with_parts": "Some may be counted more than once. The trace says how.",
    "wrong_labels": "Some rows may be repeated or wrongly labelled.",
}


def caveats(results: Sequence[Result], known: Callable[[], Known]) -> list[Finding]:
    """Each point once, the gravest first."""
    found = [each for result in results for each in _bearing(result, results)]
    rules = {finding.rule for finding in found}
    once = {
        finding.message: _without_typed_figures(finding, known)
        for finding in found
        if finding.rule not in ABOUT_FILES and SAID_BETTER_BY.get(finding.rule) not in rules
    }
    return sorted(once.values(), key=lambda finding: SEVERITIES.index(finding.severity))


def warnings(caveats: Iterable[Finding]) -> list[str]:
    return _told(caveat for caveat in caveats if caveat.severity != "note")


def notes(caveats: Iterable[Finding]) -> list[str]:
    return _told(caveat for caveat in caveats if caveat.severity == "note")


def _told(caveats: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(_plainly(each) for each in caveats if each.rule not in IN_THE_CREDIT))


def _plainly(caveat: Finding) -> str:
    cause, waived, reason = caveat.message.partition(f" {WAIVED}")
    return IN_PLAIN_WORDS.get(caveat.rule, cause) + waived + reason


def _bearing(result: Result, results: Sequence[Result]) -> Iterator[Finding]:
    """One result speaks for all on who came and went in passing, and on what is provisional."""
    covering = [other for other in results if _provisional(other) >= _provisional(result)]
    widest = max(covering, key=lambda other: len(_provisional(other)))
    for finding in result.findings:
        if (finding.rule, finding.severity) == ("turnover", "note") and result is not results[0]:
            continue
        if finding.rule != "provisional" or result is widest or not _provisional(result):
            yield finding


def _provisional(result: Result) -> set[str]:
    if all(finding.rule != "provisional" for finding in result.findings):
        return set()
    return {source.table for source in result.sources if source.release == "provisional"}


def _without_typed_figures(caveat: Finding, known: Callable[[], Known]) -> Finding:
    """A waiver's reason is in its writer's words, so one with a figure stays in the trace."""
    cause, _, reason = caveat.message.partition(WAIVED)
    if not (reason and typed_figures(reason, known())):
        return caveat
    return caveat.model_copy(update={"message": f"{cause}{WAIVED}the trace has the reason."})
