"""A draft's claims as a model planned them. Code ties each to its words, and gives the verdict."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from catalog.errors import FactdeskError, Refusal
from catalog.questions.drafts.figures import WrittenFigure, find_figures
from catalog.types import MeasureRequest
from mcp_server.answers.claims.cited import CHANGES, GAPS
from mcp_server.answers.claims.drafts import Tie
from mcp_server.answers.verdicts import CHANCE, Verdict, require_unit
from mcp_server.results.references import REFERENCE, Citation, citations, literal
from mcp_server.session import Session, as_result
from mcp_server.tools import queries
from mcp_server.types import ClaimPlan, Result

_ALIKE = str.maketrans("’‘“”–—\u00a0", "''\"\"-- ")
RECENT_RESULTS = 120
SHORTEN = "If `clause` holds the words of another claim too, shorten it."
RIVALS = 3  # of those that a name may stand for
Record = TypeVar("Record", bound=BaseModel)


@dataclass
class _Placed:
    """A plan, with the place in the draft of its clause and its figure."""

    number: int
    plan: ClaimPlan
    at: int  # the sentence
    clause: tuple[int, int]
    span: tuple[int, int]
    figure: WrittenFigure | None  # or else it is a rank
    request: MeasureRequest | None = None
    cell: Citation | None = None
    reference: str = ""


@dataclass
class Planned:
    session: Session
    sentences: Sequence[str]
    mends: dict[int, str] = field(default_factory=dict)  # by the plan's place in the list
    _results: dict[str, Result] = field(default_factory=dict)

    def verdicts(self, plans: Sequence[object]) -> Iterator[Verdict]:
        self._recall()
        placed: dict[tuple[int, int], _Placed] = {}
        for number, given in enumerate(plans):
            written = f"Claim {number + 1}"
            try:
                plan = _validated(ClaimPlan, given)
                written = f"“{plan.written}”"
                each = self._place(number, plan, placed)
                placed[each.at, each.span[0]] = each
                if not plan.why_not:
                    each.request = (
                        _validated(MeasureRequest, plan.request) if plan.request else None
                    )
                    self._compute(each)
            except FactdeskError as error:
                self.mends[number] = f"{written}: {error}"
        for each in placed.values():
            yield self._judge(each, [other for other in placed.values() if other.at == each.at])

    def _place(
        self, number: int, plan: ClaimPlan, taken: dict[tuple[int, int], _Placed]
    ) -> _Placed:
        """If the clause was miscopied, it is the one sentence that has the figure."""
        clause, written = (_pattern(text) for text in (plan.clause, plan.written))
        within, anywhere = [], []
        for at, sentence in enumerate(self.sentences):
            plain = sentence.translate(_ALIKE)
            stated = re.search(clause, plain)
            for found in re.finditer(rf"(?<![\w,.]){written}(?![,.]?\d)", plain):
                begin, end = found.span()
                figures = (f for f in find_figures(sentence) if f.start < end and begin < f.end)
                figure = next(figures, None)
                span = (figure.start, figure.end) if figure else (begin, end)
                if (at, span[0]) in taken:
                    continue
                anywhere.append(_Placed(number, plan, at, (0, len(sentence)), span, figure))
                if stated and stated.start() < end and begin < stated.end():
                    bounds = min(stated.start(), span[0]), max(stated.end(), span[1])
                    within.append(replace(anywhere[-1], clause=bounds))
        if within or len(anywhere) == 1:
            return [*within, *anywhere][0]
        raise Refusal("`clause` must be the exact words of one sentence, with `written` in them.")

    def _compute(self, placed: _Placed) -> None:
        plan = placed.plan
        if placed.request is None:
            reference = plan.cell or ""
            if not REFERENCE.fullmatch(reference):
                raise Refusal("Give a `request`, a whole reference as `cell`, or `why_not`.")
        else:
            result = self._result(placed.request)
            own = re.sub(r"^\{?(r\d+)?|\}$", "", plan.cell or "")
            own = own if own.startswith(("[", ".")) else f".{own}"
            reference = f"{{{result.name}{own}}}" if plan.cell else result.headline or ""
            if not reference:
                raise Refusal(f"It has no main figure, so give `cell`. {_shape(result)}")
        try:
            [placed.cell] = citations(reference, self.session.earlier)
        except Refusal as refusal:
            shape = _shape(result) if placed.request else ""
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
            if misfits := list(dict.fromkeys(tie.misfits())):
                raise Refusal(" ".join([*misfits, SHORTEN]))
            if tie.lacks_direction:  # a clause cut short must not hide which way it went
                placed.clause = 0, len(sentence)
                tie = self._tie(placed, beside)
            agrees = self._agrees(placed, tie)
        except Refusal as refusal:
            shape = _shape(placed.cell.result)
            self.mends[placed.number] = f"“{placed.plan.written}”: {refusal} {shape}"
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
        if not agrees and (doubt := self._doubt(placed, tie)):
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
        return tie

    def _doubt(self, placed: _Placed, tie: Tie) -> str | None:
        """Why a figure that does not agree may yet be true, of another period or subject."""
        if tie.is_undated:
            return "The draft does not say that it is for this period."
        for id, named in tie.rivals():
            meant = tie.figure.wording.entities(named.words) & {*named.picks[id]}
            others = sorted(meant or named.picks[id])[:RIVALS]
            if tie.leads(named) or any(self._may_fit(placed, id, each) for each in others):
                return f"It may be about “{named.words}”, which the draft named last."
        return None

    def _may_fit(self, placed: _Placed, dimension: str, value: str) -> bool:
        """False only if the same plan was run for that other subject, and disagrees too."""
        if placed.request is None:
            return True
        request = placed.request.model_copy(deep=True)
        if len(request.filters.get(dimension, ())) == 1:
            request.filters[dimension] = [value]
        elif request.rank and request.rank.find is not None and not placed.plan.cell:
            request.rank.find = value
        else:
            return True
        try:
            self._compute(other := replace(placed, request=request))
            return self._agrees(other, self._tie(other, [other]))
        except FactdeskError:
            return True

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
        if cited.last in ("ratio", "change_ratio"):
            return figure.admits_ratio(size)
        if tie.lacks_sides and tie.turned:
            raise Refusal(
                "The sentence names neither side of the gap. Filter by its subject first."
            )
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

    def _result(self, request: MeasureRequest) -> Result:
        if (key := request.model_dump_json()) not in self._results:
            self._results[key] = queries.query_measure(self.session, request)
        return self._results[key]


def _validated(kind: type[Record], given: object) -> Record:
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors()[:3])
        raise Refusal(f"{'; '.join(faults)}.") from None


def _pattern(words: str) -> str:
    return f"(?i:{re.escape(' '.join(words.translate(_ALIKE).split()))})"


def _shape(result: Result) -> str:
    return (
        f"{result.name} has {result.row_count} rows of {', '.join(c.name for c in result.columns)}."
    )
