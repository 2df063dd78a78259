"""Ways to change a step's inputs, so that whatever is computed from them comes out otherwise."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.random import Generator

Way = Callable[[pd.DataFrame, list[str], Generator], pd.DataFrame]


def disturb(frame: pd.DataFrame, figures: list[str], names: list[str]) -> pd.DataFrame:
    """Only the columns in `figures` get new values, so that filters and joins still find rows."""
    random = np.random.default_rng(len(names))
    if len(frame) < 2:  # or a sum over a summary's one row would pass off a constant as data
        names = [name for name in names if name in ("nudged", "spiked") and len(frame)]
    for name in names:
        frame = WAYS[name](frame.copy(), figures, random).reset_index(drop=True)
    return frame


def _nudged(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    for name in figures:
        cells = frame[name]
        whole = pd.api.types.is_integer_dtype(cells)
        step = random.integers(1, 30, len(cells)) if whole else cells.abs().median() / 10 or 0.01
        moved = (cells + step * np.sign(cells).replace(0, 1)) * random.uniform(1.1, 1.6, len(cells))
        frame[name] = moved.round().astype("int64") if whole else moved
    return frame


def _thinned(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    return _some(frame, len(frame) * 4 // 5, random)


def _few(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    return _some(frame, min(len(frame) // 2, 12), random)


def _repeated(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    return frame.loc[frame.index.repeat(random.integers(2, 4, len(frame)))]


def _shuffled(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    for name in frame.columns:
        frame[name] = frame[name].array.take(random.permutation(len(frame)))
    return frame


def _spiked(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    for name in figures:
        rows = random.permutation(len(frame))[: max(2, len(frame) // 20)]
        far = (frame[name].abs().max() + 1) * 1000.0
        frame[name] = frame[name].astype(float)
        frame.loc[rows, name] = np.resize([far, -far], len(rows))
    return frame


def _blanked(frame: pd.DataFrame, figures: list[str], random: Generator) -> pd.DataFrame:
    for name in frame.columns:
        frame[name] = frame[name].mask(random.permutation(len(frame)) % 5 == 0)
    return frame


def _some(frame: pd.DataFrame, count: int, random: Generator) -> pd.DataFrame:
    return frame.iloc[np.sort(random.permutation(len(frame))[: max(1, count)])]


WAYS: dict[str, Way] = {
    "nudged": _nudged,
    "thinned": _thinned,
    "few": _few,
    "repeated": _repeated,
    "shuffled": _shuffled,
    "spiked": _spiked,
    "blanked": _blanked,
}
