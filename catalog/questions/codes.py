"""What the labels of a nested code, such as a field of study's, mean when they are said."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from catalog.questions.vocabulary import Vague
from catalog.questions.words import keys

GENERAL = ", General"


@dataclass(frozen=True)
class Label:
    key: tuple[str, ...]
    code: str
    note: str = ""
    doubt: Vague | None = None


def labels_said(families: dict[str, str], labels: dict[str, str], scheme: str) -> list[Label]:
    """Families come first. A wording that several narrow codes share means none of them."""
    narrow = [
        said
        for code, label in labels.items()
        if "." in code
        for said in wordings(code, label, scheme)
    ]
    uses = Counter(said.key for said in narrow)
    whole = [Label(keys(label), code) for code, label in families.items()]
    return [*whole, *(said for said in narrow if uses[said.key] == 1)]


def wordings(code: str, label: str, scheme: str) -> Iterator[Label]:
    """Without its "General", the label that heads a series or a family is the name of it all."""
    name = label.removesuffix(GENERAL)
    family, series, heads = code[:2], code[:5], name != label and code[5:] in ("00", "01")
    if name != label:
        yield Label(keys(label), code)
    for key in halves(name):
        if name != label and series[3:] in ("00", "01"):
            ask = f"Is that the one program “{label}”, or the whole family that it heads?"
            options = [f"only {scheme} {code}", f"all of {scheme} {family}"]
            yield Label(key, code, doubt=Vague(said=[], ask=ask, options=options))
        elif heads:
            yield Label(key, series, f"{name} is all of {scheme} {series}, with its specialties.")
        else:
            yield Label(key, code, f"{name} is {scheme} {code} alone, without related programs.")


def halves(label: str) -> set[tuple[str, ...]]:
    """A label such as "Registered Nursing/Registered Nurse" is also said by either half."""
    parts = [keys(half) for half in label.split("/")]
    return {keys(label), *(parts if all(len(half) > 1 for half in parts) else ())}
