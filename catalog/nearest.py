"""The names that someone who gave an unknown one may have meant."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process, utils

from catalog.prose import listed

MAX_NAME = 80
MIN_LIKENESS = 60


def nearest(name: str, known: Iterable[str], limit: int = 3) -> list[str]:
    matches = process.extract(
        name[:MAX_NAME],
        sorted(known),
        scorer=fuzz.ratio,
        processor=utils.default_process,
        limit=limit,
        score_cutoff=MIN_LIKENESS,
    )
    return [match for match, _, _ in matches]


def did_you_mean(name: str, known: Iterable[str], limit: int = 3) -> str:
    """A sentence to append to a refusal, with its leading space, or nothing."""
    near = nearest(name, known, limit)
    return f" Did you mean {listed(near, 'or')}?" if near else ""
