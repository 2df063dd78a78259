"""Checking a draft: each of its figures beside the cell that the data gives for it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby, islice

from catalog.drafts import Figure, Statement, read_draft
from catalog.drafts.prose import paragraphs
from catalog.drafts.variations import variations
from catalog.errors import Refusal
from catalog.types import MeasureRequest, Reading
from mcp_server.answers.references import print_text
from mcp_server.answers.verdicts import Match, match
from mcp_server.session import Session
from mcp_server.tools import queries
from mcp_server.tools.lookups import read
from mcp_server.types import Claim, Draft, DraftCheck, Result

# Queries spent on what a differing figure may have been, for one figure and for a whole draft.
GUESSES, ALL_GUESSES = 24, 400
VERDICTS = {"differs": "✗ Differs", "not_checkable": "? Not checkable", "confirmed": "✓ Confirmed"}
TALLY = {"confirmed": "confirmed", "differs": "differing", "not_checkable": "not checkable"}


def check_draft(session: Session, text: str) -> DraftCheck:
    with session.attempt("check_draft", {"text": text}):
        _refuse_own_words(session, text)
        statements = _statements(session, text)
    checker = _Checker(session)
    claims = [claim for statement in statements for claim in checker.claims(statement)]
    check = DraftCheck(trace_id=session.trace.id, claims=claims, report=_report(claims))
    check.assumptions = list(checker.assumptions)
    if claims:
        # The report repeats the draft's figures, which submit_answer takes only as a whole quote.
        content = {"query": "A draft", "reading": {}, "quotes": [check.report, *check.assumptions]}
        for claim in claims:
            claim.explanation = print_text(claim.explanation, session.earlier)[0]
        content["draft"] = Draft(paragraphs=[*paragraphs(text)], claims=claims).model_dump()
        session.record("search", "A draft", content, inputs=[claim.step_id for claim in claims])
    return check


def _refuse_own_words(session: Session, text: str) -> None:
    """The report quotes the draft, so a model's own draft would be a way to type figures."""
    asked = [" ".join(step.content["text"].split()) for step in session.steps("question", last=20)]
    if session.role == "model" and asked and not any(" ".join(text.split()) in q for q in asked):
        raise Refusal("Check only the reporter's own words, exactly as they wrote them.")


def _statements(session: Session, text: str) -> list[Statement]:
    datasets = session.datasets
    models = [session.catalog.model(name) for name in sorted(datasets)]
    return [*read_draft(text, lambda words, thread: read(session, words, datasets, thread), models)]


@dataclass
class _Checker:
    session: Session
    guesses: int = ALL_GUESSES
    assumptions: dict[str, None] = field(default_factory=dict)
    _results: dict[str, Result] = field(default_factory=dict)

    def claims(self, statement: Statement) -> Iterator[Claim]:
        try:
            reading, result, matches = self._best(statement)
        except Refusal as refusal:
            for _, figure in statement.figures:
                yield self._claim(statement, figure, _literal(str(refusal)), None, [])
            return
        self.assumptions |= dict.fromkeys(reading.assumptions)
        said = result.sentence or ""
        for place, found in enumerate(matches):
            cell = found.reference(result.name)
            told = [said if cell.split("|")[0].rstrip("}") in said else f"It is {cell}. {said}"]
            used = [result]
            if found.turned:
                told.insert(0, "It went the other way.")
            if not found.agrees and (other := self._what_would(statement, reading, place)):
                told.append(f"Yours would fit this: {other.sentence}")
                used.append(other)
            yield self._claim(statement, found.figure, " ".join(told), found, used)

    def _best(self, statement: Statement) -> tuple[Reading, Result, list[Match]]:
        """Its first reading, unless the figures bear out a second."""
        tried = []
        for reading in statement.readings:
            assert reading.request
            result = self._result(reading.request)
            tried.append((reading, result, match(statement, result)))
            if all(each.agrees for each in tried[-1][2]):
                return tried[-1]
        if not tried:
            raise Refusal(statement.obstacle)
        return tried[0]

    def _what_would(self, statement: Statement, reading: Reading, place: int) -> Result | None:
        """A nearby period or population that gives the writer's figure. Misses leave no step."""
        assert reading.request
        model = self.session.catalog.model_for(reading.request, self.session.datasets)
        for request in islice(variations(model, reading.request), min(GUESSES, self.guesses)):
            self.guesses -= 1
            with suppress(Refusal):
                _, rows = queries.measured(self.session, request)
                if match(statement, rows)[place].agrees:
                    return self._result(request)
        return None

    def _result(self, request: MeasureRequest) -> Result:
        if (key := request.model_dump_json()) not in self._results:
            self._results[key] = queries.query_measure(self.session, request)
        return self._results[key]

    def _claim(
        self,
        statement: Statement,
        figure: Figure,
        why: str,
        found: Match | None,
        used: list[Result],
    ) -> Claim:
        claim = Claim(
            sentence=statement.sentence,
            written=figure.text,
            verdict="not_checkable" if not found else "confirmed" if found.agrees else "differs",
            explanation=why,
            value=found and found.value,
            result_id=used[0].result_id if used else None,
        )
        text = print_text(f"“{_literal(claim.sentence)}”\n{_line(claim)}", self.session.earlier)[0]
        inputs = [result.result_id for result in used]
        claim.step_id = self.session.record("note", claim.written, {"text": text}, inputs=inputs).id
        return claim


def _report(claims: list[Claim]) -> str:
    """Sentences that need work come first, since a chat shows only so much."""
    counts: Counter[str] = Counter(claim.verdict for claim in claims)
    tally = [f"{counts[key]} {words}" for key, words in TALLY.items()]
    sentences = [list(group) for _, group in groupby(claims, lambda claim: claim.sentence)]
    sentences.sort(key=lambda group: min([*VERDICTS].index(claim.verdict) for claim in group))
    paragraphs = [f"Figures in this draft: {', '.join(tally)}."]
    for group in sentences:
        alike = (list(same) for _, same in groupby(group, lambda c: (c.verdict, c.explanation)))
        paragraphs.append(
            "\n".join([f"“{_literal(group[0].sentence)}”", *(_line(*same) for same in alike)])
        )
    return "\n\n".join(paragraphs) if claims else "I found no figures to check."


def _line(*claims: Claim) -> str:
    written = ", ".join(f"“{claim.written}”" for claim in claims)
    return f"{VERDICTS[claims[0].verdict]}: {written}. {claims[0].explanation}"


def _literal(text: str) -> str:
    """A draft's own words cannot be taken for a reference."""
    return text.replace("{", "(").replace("}", ")")
