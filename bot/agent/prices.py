"""What a call to the model costs, at Anthropic's list prices of December 2026."""

import re
from typing import NamedTuple

from anthropic.types import Usage

CACHE_WRITE = 1.25  # of the price of a token in


class Price(NamedTuple):
    """Dollars for a million tokens."""

    tokens_in: float
    tokens_out: float
    cache_read: float


PRICES = {
    "claude-fable-5-1": Price(10, 50, 0.25),
    "claude-opus-5-6": Price(4, 20, 0.2),
    "claude-opus-5-5": Price(4, 20, 0.2),
    "claude-opus-5": Price(5, 25, 0.5),
    "claude-opus-4-8": Price(5, 25, 0.5),
    "claude-opus-4-7": Price(5, 25, 0.5),
    "claude-opus-4-6": Price(5, 25, 0.5),
    "claude-sonnet-5-6": Price(2, 10, 0.1),
    "claude-sonnet-5-5": Price(2, 10, 0.1),
    "claude-sonnet-5": Price(2, 10, 0.2),
    "claude-sonnet-4-6": Price(3, 15, 0.3),
    "claude-haiku-5-5": Price(0.1, 0.5, 0.01),
    "claude-haiku-4-5": Price(1, 5, 0.1),
}
LONG_PROMPT = 100_000
LONG_PROMPT_PRICES = PRICES | {"claude-haiku-5-5": Price(0.5, 2.5, 0.05)}
UNLISTED = Price(10, 50, 1)  # high, so that the budget errs on the safe side


def cost(model: str, used: Usage) -> float:
    read, written = used.cache_read_input_tokens or 0, used.cache_creation_input_tokens or 0
    prices = LONG_PROMPT_PRICES if used.input_tokens + read + written > LONG_PROMPT else PRICES
    price = prices.get(re.sub(r"-\d{8}$", "", model), UNLISTED)  # a snapshot ends in its date
    return (
        (used.input_tokens + written * CACHE_WRITE) * price.tokens_in
        + read * price.cache_read
        + used.output_tokens * price.tokens_out
    ) / 1e6
