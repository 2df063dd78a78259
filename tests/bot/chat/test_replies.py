from hypothesis import given
from hypothesis import strategies as st

from bot.chat.replies import clip


@given(st.text(), st.integers(20, 200))
def test_clipped_text_fits(text, limit):
    assert len(clip(text, limit, " More.")) <= limit


@given(st.lists(st.integers(0, 10**12), min_size=1), st.integers(2, 100))
def test_clipping_never_leaves_part_of_a_figure(numbers, limit):
    figures = [f"{number:,}" for number in numbers]
    kept = clip(" ".join(figures), limit).removesuffix("…").split()
    assert kept == figures[: len(kept)]
