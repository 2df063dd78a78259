"""A draft's claims as a model planned them. Code ties each to its words, and gives the verdict."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import ValidationError

from catalog.errors import Refusal
from catalog.questions.drafts.figures import WrittenFigure, find_figures
from catalog.types import MeasureRequest
from mcp_server.answers.claims.cited import CHANGES, GAPS
from mcp_server.answers.claims.drafts import Leap, Tie
from mcp_server.answers.verdicts import CHANCE, Verdict, require_unit
from mcp_server.results.references import REFERENCE, Citation, citations, literal
from mcp_server.session import Session, as_result
from mcp_server.tools import queries
from mcp_server.types import ClaimPlan, Result

_ALIKE = str.maketrans("’‘“”–—\u00a0", "''\"\"-- ")
RECENT_RESULTS = 120


@dataclass
class _Placed:
    """A plan, with the place in the draft of its clause and its figure."""

    number: int
    plan: ClaimPlan
    at: int  # the sentence
    clause: tuple[int, int]
    span: tuple[int, int]
    figure: WrittenFigure | None  # or else it is a rank
    cell: Citation | None = None
    reference: str = ""


@dataclass
class Planned:
    session: Session
    sentences: Sequence[str]
    mends: dict[int, str] = field(default_factory=dict)  # by the plan's place in the list
    _proved: list[Leap] = field(default_factory=list)
    _results: dict[str, Result] = field(default_factory=dict)

    def verdicts(self, plans: Sequence[ClaimPlan]) -> Iterator[Verdict]:
        self._recall()
        placed: dict[tuple[int, int], _Placed] = {}
        for number, plan in enumerate(plans):
            try:
                each = self._place(number, plan, placed)
                placed[each.at, each.span[0]] = each
                if not plan.why_not:
                    self._compute(each)
            except Refusal as refusal:
                self._mend(number, plan, str(refusal))
        for each in placed.values():
            yield self._judge(each, [other for other in placed.values() if other.at == each.at])

    def _place(
        self, number: int, plan: ClaimPlan, taken: dict[tuple[int, int], _Placed]
    ) -> _Placed:
        clause, written = (
            " ".join(t.translate(_ALIKE).split()) for t in (plan.clause, plan.written)
        )
        for at, sentence in enumerate(self.sentences):
            start = sentence.translate(_ALIKE).find(clause)
            pattern = rf"(?<![\d,.]){re.escape(written)}(?![,.]?\d)"
            for found in re.finditer(pattern, clause) if start >= 0 else ():
                begin, end = start + found.start(), start + found.end()
                figures = (f for f in find_figures(sentence) if f.start < end and begin < f.end)
                figure = next(figures, None)
                span = (figure.start, figure.end) if figure else (begin, end)
                if (at, span[0]) not in taken:
                    bounds = min(start, span[0]), max(start + len(clause), span[1])
                    return _Placed(number, plan, at, bounds, span, figure)
        raise Refusal("`clause` must be the exact words of one sentence, with `written` in them.")

    def _compute(self, placed: _Placed) -> None:
        plan = placed.plan
        if plan.request is None:
            reference = plan.cell or ""
            if not REFERENCE.fullmatch(reference):
                raise Refusal("Give a `request`, a whole reference as `cell`, or `why_not`.")
        else:
            result = self._result(plan.request)
            own = re.sub(r"^\{?(r\d+)?|\}$", "", plan.cell or "")
            own = own if own.startswith(("[", ".")) else f".{own}"
            reference = f"{{{result.name}{own}}}" if plan.cell else result.headline or ""
            if not reference:
                raise Refusal(f"It has no main figure, so give `cell`. {_shape(result)}")
        try:
            [placed.cell] = citations(reference, self.session.earlier)
        except Refusal as refusal:
            shape = _shape(result) if plan.request else ""
            raise Refusal(f"{str(refusal).partition('Refer to')[0]}{shape}") from None
        cell = placed.cell
        placed.reference = f"{{{cell.result.name}[#{cell.row + 1}].{cell.column.name}}}"

    def _judge(self, placed: _Placed, beside: list[_Placed]) -> Verdict:
        sentence = self.sentences[placed.at]
        verdict = Verdict(placed.at, placed.span[0], sentence[slice(*placed.span)])
        if placed.cell is None:
            why = placed.plan.why_not
            own_words = why and not find_figures(why)  # which must not bring a figure of their own
            verdict.why = literal(str(why)) if own_words else "No query could be made for it."
            return verdict
        try:
            tie = self._tie(placed, beside)
            agrees = self._agrees(placed, tie)
        except Refusal as refusal:
            self._mend(placed.number, placed.plan, f"{refusal} {_shape(placed.cell.result)}")
            verdict.why = "No query could be tied to its words."
            return verdict
        verdict.why = f"It is {placed.reference}: {literal(tie.figure.told)}."
        if placed.figure is None:  # its own sentence says among whom, and over which periods
            verdict.why = placed.cell.result.sentence or verdict.why
        verdict.used = [placed.cell.result]
        if tie.is_chance:
            agrees, verdict.why = False, f"{CHANCE} {verdict.why}"
        elif tie.turned:
            verdict.why = f"It went the other way. {verdict.why}"
        if agrees and placed.figure:
            self._proved += tie.leaps()
        if not agrees and (doubt := tie.doubt(self._proved)):
            verdict.why = f"{doubt} {verdict.why.replace('It is', 'The nearest figure is', 1)}"
        else:
            verdict.verdict, verdict.value = "confirmed" if agrees else "differs", placed.cell.value
        return verdict

    def _tie(self, placed: _Placed, beside: list[_Placed]) -> Tie:
        (start, end), sentence = placed.clause, self.sentences[placed.at]
        within = [
            each for each in beside if each.cell and start <= each.span[0] and each.span[1] <= end
        ]
        within = [each for each in within if each is placed or each.figure]
        within.sort(key=lambda each: each.span)
        clause = ""
        for each in within:
            clause += literal(sentence[start : each.span[0]]) + each.reference
            start = each.span[1]
        clause += literal(sentence[start:end])
        before = [*self.sentences[: placed.at], sentence[:end]]
        tie = Tie.of(self.session, clause, within.index(placed), before, self.sentences)
        if tie is None:
            raise Refusal("That cell holds no figure. For a rank, cite the column of ranks.")
        if misfits := list(dict.fromkeys(tie.misfits())):
            raise Refusal(" ".join(misfits))
        return tie

    def _agrees(self, placed: _Placed, tie: Tie) -> bool:
        cited, figure = tie.figure, placed.figure
        if cited.number is None:
            raise Refusal("The data has no figure there. If that is right, give `why_not`.")
        if figure is None:
            places = tie.places(placed.plan.written) if cited.last == "rank" else None
            if places is None:
                raise Refusal(
                    "A rank needs a ranking from that end, with `find`, and its rank column."
                )
            return int(cited.number) in places
        size = abs(cited.number) if cited.last in CHANGES | GAPS else cited.number
        if figure.unit == "times" and cited.last in ("ratio", "change_ratio"):
            return figure.admits(100 * abs(size - 1))
        require_unit(cited.citation.column, figure)
        return figure.admits(size) and not tie.turned

    def _recall(self) -> None:
        """Plans that are sent again, beside mended ones, are not run again."""
        steps = self.session.steps("question", "result", last=RECENT_RESULTS)
        for step in steps:
            if step.kind == "question":
                self._results.clear()
            elif step.content["tool"] == "query_measure":
                request = MeasureRequest.model_validate(step.content["arguments"])
                self._results[request.model_dump_json()] = as_result(step)

    def _result(self, given: dict[str, object]) -> Result:
        try:
            request = MeasureRequest.model_validate(given)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors()[:3])
            raise Refusal(f"{'; '.join(faults)}.") from None
        if (key := request.model_dump_json()) not in self._results:
            self._results[key] = queries.query_measure(self.session, request)
        return self._results[key]

    def _mend(self, number: int, plan: ClaimPlan, why: str) -> None:
        self.mends[number] = f"“{plan.written}”: {why}".strip()


def _shape(result: Result) -> str:
    return (
        f"{result.name} has {result.row_count} rows of {', '.join(c.name for c in result.columns)}."
    )
