"""What a turn with a model costs. The model is a script, and a token is four characters."""

import statistics

from bot.main import connect
from bot.turn import Question
from mcp_server.access import OPERATOR
from tests.benchmarks.bench import judge, report
from tests.bot.agent.test_briefing import hold_long_thread
from tests.fakes.claude import FakeClaude, follow_the_reading


async def run(bench):
    claude = FakeClaude(otherwise=follow_the_reading)
    async with claude, connect(bench.settings(**claude.settings)) as bot:
        answers = [await bot.take_turn(Question(text, OPERATOR)) for text in bench.questions[::4]]
        _, sent, whole = await hold_long_thread(bot, claude)
    used = [answer.usage for answer in answers if answer.status == "answered"]
    report("questions answered", f"{len(used)} of {len(answers)}")
    judge("most model calls", max(usage.model_calls for usage in used), 1)
    judge("most tool calls", max(usage.tool_calls for usage in used), 4)
    judge("turns that wrote the prefix anew", sum(u.cache_write_tokens > 0 for u in used), 1)
    report("tokens in the cached prefix", f"{used[0].cache_write_tokens:,}")
    tokens = [usage.input_tokens for usage in used]
    report("other input tokens a turn, median", f"{statistics.median(tokens):,.0f}")
    judge("and at most", max(tokens), 3000)
    report("tokens of a 20-turn thread", f"{sent:,}, in place of {whole:,} with whole history")
    judge("as a share", sent / whole, 0.3)
