"""Ending a turn: checking what the writer wrote, and printing it."""

from collections.abc import Callable, Sequence
from functools import cache

from catalog.errors import FactdeskError, Refusal
from catalog.types import Cell
from mcp_server.answers import caveats, exhibits
from mcp_server.answers.known import known_in, typed_in_query, worded_by_the_data
from mcp_server.answers.proposals import confirmations
from mcp_server.answers.rounding import rounding
from mcp_server.answers.writers import checked_answer
from mcp_server.charts import draw, renderer
from mcp_server.results.credit import source_line
from mcp_server.results.derived import replaced_tables
from mcp_server.results.printing import is_quantity
from mcp_server.results.references import (
    Citation,
    Lookup,
    citations,
    print_text,
)
from mcp_server.results.typed_figures import Known
from mcp_server.session import Session, as_result
from mcp_server.tools.charts import as_chart, keep_chart
from mcp_server.tools.doubts import ask_both
from mcp_server.tools.queries import trend_of
from mcp_server.tools.readings import reading_of_turn
from mcp_server.types import (
    MAX_FOLLOW_UPS,
    Answer,
    Chart,
    ChartRequest,
    Marks,
    Picture,
    Result,
    Submission,
)

INVENTED = "[Invented sample data] "
MAX_PICTURES = 6


def submit_answer(session: Session, submission: Submission, *, parent: str | None = None) -> Answer:
    arguments = submission.model_dump(exclude_defaults=True)
    lookup = cache(session.earlier)
    with session.attempt("submit_answer", arguments, parent):
        cited, results = _cited(session, submission, lookup)
        _refuse_stale(session, results)
        # It takes a look at the whole catalog, which an answer that code wrote seldom needs.
        known = cache(lambda: known_in(session, results, echo=submission.status != "answered"))
        if session.role != "code":  # which only the bot can claim, for text that no model wrote
            text = checked_answer(session, submission, cited, known(), lookup)
            submission = submission.model_copy(update={"text": text})
        shown, drawn = _exhibits(session, results, known) if submission.illustrated else ([], [])
        answer = _print(session, submission, results, shown, lookup, known)
    answer.pictures = _pictures(session, shown, drawn, answer)
    if shown and not answer.pictures[1:]:  # beside several charts, one table would be arbitrary
        answer.table = exhibits.printed_table(shown[0])
    reading = reading_of_turn(session, results)
    if reading and reading.proposal:
        answer.proposal, answer.offers = reading.proposal, confirmations(session.caller)
        answer.options = list(answer.offers)
    elif reading and reading.rivals and answer.status == "clarify" and session.role == "code":
        ask_both(session, reading, answer)
    content: dict[str, object] = {
        "arguments": arguments,
        "answer": answer.model_dump(mode="json"),
        "reading": reading and reading.model_dump(mode="json", exclude_defaults=True),
    }
    if session.role == "model" and results and submission.text not in known().quotes:
        marks = session.proofreading
        content["marks"] = marks.model_dump() if isinstance(marks, Marks) else None
    inputs = [r.result_id for r in results] + [picture.chart_id for picture in answer.pictures]
    step = session.record("answer", answer.text, content, inputs=inputs, parent=parent)
    answer.answer_id = step.id
    return answer


def _cited(
    session: Session, submission: Submission, lookup: Lookup
) -> tuple[list[Citation], list[Result]]:
    texts = [*submission.statements(), *submission.follow_ups]
    cited = [citation for text in texts for citation in citations(text, lookup)]
    results = list({citation.result.name: citation.result for citation in cited}.values())
    return cited, results or _quoted(session, submission.text)


def _quoted(session: Session, text: str) -> list[Result]:
    """A result that found nothing has no cell to cite, so its sentence stands for it."""
    newest = map(as_result, session.steps("result", last=1))
    return [result for result in newest if result.sentence and result.sentence in text]


def _refuse_stale(session: Session, results: Sequence[Result]) -> None:
    for result in results:
        if replaced := replaced_tables(result, session.catalog.version):
            raise Refusal(
                f"{replaced[0]} has been replaced since {result.name} was computed. "
                "Run that query again, and cite the new result."
            )


def _print(
    session: Session,
    submission: Submission,
    results: Sequence[Result],
    shown: Sequence[Result],
    lookup: Lookup,
    known: Callable[[], Known],
) -> Answer:
    def plain(texts: Sequence[str]) -> list[str]:
        return [print_text(text, lookup)[0] for text in texts]

    used = list({result.name: result for result in (*results, *shown)}.values())
    sources = exhibits.sources(used)
    datasets = [session.catalog.version.datasets[name] for name in session.datasets]
    invented = any([each.invented for each in sources] or [each.invented for each in datasets])
    text, figures = print_text(INVENTED * invented + submission.text, lookup)
    conventions = [assumption for result in results for assumption in result.assumptions]
    assumptions = list(dict.fromkeys([*conventions, *plain(submission.assumptions)]))
    quoted = [each for each in results if each.sentence and each.sentence in submission.text]
    implied = {assumption for result in quoted for assumption in result.implied}
    found = [caveat for caveat in caveats.caveats(used, known) if caveat.message not in text]
    found += rounding(citations(submission.text, lookup), shown[:1])
    alone = len(results) == 1 and submission.illustrated
    follow_ups = plain(submission.follow_ups) or (results[0].alternatives if alone else [])
    return Answer(
        status=submission.status,
        text=text,
        value=_value(submission, lookup) if submission.status == "answered" else None,
        options=plain(submission.options),
        figures=figures,
        assumptions=assumptions,
        caveats=found,
        sources=sources,
        warnings=caveats.warnings(found),
        source_line=source_line(sources),
        small_print=" ".join(
            [*(a for a in assumptions if a not in implied), *caveats.notes(found)]
        ),
        alternatives=follow_ups[:MAX_FOLLOW_UPS],
        restated=submission.restated and plain([submission.restated])[0],
        trace_id=session.trace.id,
        trace_url=session.desk.settings.trace_url(session.trace.id),
    )


def _value(submission: Submission, lookup: Lookup) -> Cell:
    headline = submission.headline
    if headline is None:
        cited = citations(submission.text, lookup)
        if cited and submission.text.startswith(cited[0].result.sentence or "\0"):
            headline = cited[0].result.headline or ""
        else:
            cited = [citation for citation in cited if citation.grounded]
            return _cell(cited[0]) if len(cited) == 1 else None
    if not headline:
        return None
    cited = citations(headline, lookup)
    if len(cited) != 1 or not cited[0].grounded:
        raise Refusal("The headline must be one reference to a cell of data, such as {r1.total}.")
    return _cell(cited[0])


def _cell(citation: Citation) -> Cell:
    return citation.column.labels.get(str(citation.value), citation.value)


def _exhibits(
    session: Session, results: Sequence[Result], known: Callable[[], Known]
) -> tuple[list[Result], list[Chart]]:
    """The results that a table or chart can show, and the writer's own charts of them."""
    fit = [
        each
        for each in results
        if worded_by_the_data(each) or not typed_in_query(each, each.columns, known())
    ]
    steps = session.steps("chart", last=20) if any(r.row_count > 1 or r.trend for r in fit) else []
    drawn = {step.inputs[-1]: as_chart(step) for step in steps}
    charts = [drawn[result.result_id] for result in fit if result.result_id in drawn]
    several = [result for result in fit if result.row_count > 1]
    trend = trend_of(session, fit[0]) if fit and not (charts or several) else None
    return [trend] if trend else several, charts


def _pictures(
    session: Session, results: Sequence[Result], charts: Sequence[Chart], answer: Answer
) -> list[Picture]:
    """The writer's own charts or, with none, a chart of the first result."""
    if not (results or charts):
        return []
    try:
        rendered = [(c, renderer.png(c.spec)) for c in charts[:MAX_PICTURES]] or [
            keep_chart(session, results[0], draw(results[0], _about(results[0], answer)))
        ]
    except FactdeskError:  # not everything can be drawn, and the table has the same figures
        return []
    return [
        Picture(chart_id=chart.chart_id, title=chart.title, alt_text=chart.alt_text, png=png)
        for chart, png in rendered
    ]


def _about(result: Result, answer: Answer) -> ChartRequest:
    """A result with no chart of its own is drawn for the figure that the answer leads with."""
    amounts = {column.name for column in result.columns if is_quantity(column)}
    cited = [f for f in answer.figures if f.result_id == result.result_id and f.column in amounts]
    cited.sort(key=lambda figure: figure.value != answer.value)
    return ChartRequest(y=cited[0].column if cited and not result.chart else None)
