"""Checking a draft: each figure and rank beside what the data gives, or why it gives none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from catalog.errors import Refusal
from catalog.questions.drafts.figures import find_figures
from catalog.questions.drafts.prose import paragraphs
from catalog.questions.drafts.statements import MAX_FIGURES
from mcp_server.answers.claims.drafts import ranks_in
from mcp_server.answers.claims.vocabulary import ClaimVocabulary
from mcp_server.answers.verdicts import Verdict
from mcp_server.results.references import literal, print_text
from mcp_server.session import Session
from mcp_server.tools.draft_plans import Planned
from mcp_server.tools.draft_readings import Read
from mcp_server.types import CheckedDraft, Claim, ClaimPlan, DraftCheck

VERDICTS = {"differs": "✗ Differs", "not_checkable": "? Not checkable", "confirmed": "✓ Confirmed"}
TALLY = {"confirmed": "confirmed", "differs": "differing", "not_checkable": "not checkable"}
UNPLANNED = "No query was made for it."
UNRANKED = "Ranks and records are checked only with a model."


def check_draft(
    session: Session, text: str | None, plans: Sequence[ClaimPlan] | None = None
) -> DraftCheck:
    with session.attempt("check_draft", {"text": text}):
        text = _reporters_own(session, text)
        blocks = [*paragraphs(text)]
        sentences = [sentence for block in blocks for sentence in block]
        if sum(len(find_figures(each)) for each in sentences) > MAX_FIGURES:
            raise Refusal(f"A draft can have {MAX_FIGURES} figures. Check this one in parts.")
        planned, read = Planned(session, sentences), Read(session, sentences)
        verdicts = [*(read.verdicts(text) if plans is None else planned.verdicts(plans))]
    verdicts += _unchecked(session, sentences, verdicts, planned=plans is not None)
    verdicts.sort(key=lambda each: (each.sentence, each.start))
    claims = [_claim(session, sentences[each.sentence], each) for each in verdicts]
    check = DraftCheck(trace_id=session.trace.id, claims=claims, report=_report(claims))
    check.assumptions, check.mends = list(read.assumptions), planned.mends
    if claims:
        # The report repeats the draft's figures, which submit_answer takes only as a whole quote.
        content = {"query": "A draft", "reading": {}, "quotes": [check.report, *check.assumptions]}
        for claim in claims:
            claim.explanation = print_text(claim.explanation, session.earlier)[0]
        content["draft"] = CheckedDraft(paragraphs=blocks, claims=claims).model_dump()
        session.record("search", "A draft", content, inputs=[claim.step_id for claim in claims])
    return check


def _reporters_own(session: Session, text: str | None) -> str:
    """The report quotes the draft, so a model's own draft would be a way to type figures."""
    steps = session.steps("question", last=20)
    asked = [step.content.get("draft") or step.content["text"] for step in steps]
    if text is None:
        if not asked:
            raise Refusal("Give the draft as `text`.")
        return str(asked[-1])
    quoted = any(" ".join(text.split()) in " ".join(each.split()) for each in asked)
    if session.role == "model" and asked and not quoted:
        raise Refusal("Check only the reporter's own words, exactly as they wrote them.")
    return text


def _unchecked(
    session: Session, sentences: Sequence[str], verdicts: Sequence[Verdict], *, planned: bool
) -> list[Verdict]:
    """So that nothing passes for checked by being left out."""

    def spans(sentence: str) -> Iterator[tuple[int, int]]:
        yield from ((each.start, each.end) for each in find_figures(sentence) if planned)
        yield from ranks_in(sentence, wording) if wording else ()

    reader = session.catalog.reader(session.datasets)
    lexicon = next(filter(None, map(reader.lexicon, sorted(session.datasets))), None)
    wording = lexicon and ClaimVocabulary(lexicon)
    found: list[Verdict] = []
    for at, sentence in enumerate(sentences):
        for start, end in spans(sentence):
            if not any(each.covers(at, start, end) for each in (*verdicts, *found)):
                why = UNPLANNED if planned else UNRANKED
                found.append(Verdict(at, start, sentence[start:end], why=why))
    return found if planned or verdicts else []


def _claim(session: Session, sentence: str, verdict: Verdict) -> Claim:
    result = verdict.used[0] if verdict.used else None
    claim = Claim(
        sentence=sentence,
        written=verdict.written,
        verdict=verdict.verdict,
        explanation=verdict.why,
        value=verdict.value,
        result_id=result and result.result_id,
        method=list(dict.fromkeys([*result.method, *result.assumptions])) if result else [],
    )
    lines = [f"“{literal(sentence)}”", _line(claim), *map(literal, claim.method)]
    text = print_text("\n".join(lines), session.earlier)[0]
    inputs = [each.result_id for each in verdict.used]
    claim.step_id = session.record("note", claim.written, {"text": text}, inputs=inputs).id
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
            "\n".join([f"“{literal(group[0].sentence)}”", *(_line(*same) for same in alike)])
        )
    return "\n\n".join(paragraphs) if claims else "I found no figures to check."


def _line(*claims: Claim) -> str:
    written = ", ".join(f"“{literal(claim.written)}”" for claim in claims)
    return f"{VERDICTS[claims[0].verdict]}: {written}. {claims[0].explanation}"
