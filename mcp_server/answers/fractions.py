"""A share in words, such as "more than half", which stands for a cell that bears it out."""

from collections.abc import Collection, Sequence

from catalog.questions.drafts.figures import find_figures
from mcp_server.results.references import REFERENCE, Citation


def as_references(text: str, cited: Sequence[Citation], quotes: Collection[str] = ()) -> str:
    """With that cell in its place, so that the words around it are checked as any figure's are.

    It must be the answer's only percent that fits, by the rule for a draft's figures."""
    plain = REFERENCE.sub(lambda match: "_" * len(match[0]), text)
    for figure in reversed(find_figures(plain)):
        in_words = figure.unit == "percent" and not any(s in figure.text for s in ("%", "cent"))
        quoted = any(figure.text in quote and quote in text for quote in quotes)
        fitting = {
            f"{{{each.result.name}[#{each.row + 1}].{each.column.name}|abs}}"
            for each in cited
            if each.column.unit == "percent" and each.column.meaning and each.grounded
            if isinstance(each.value, int | float) and figure.admits(abs(each.value))
        }
        if in_words and not quoted and len(fitting) == 1:
            text = text[: figure.start] + fitting.pop() + text[figure.end :]
    return text
