"""A bot that gives whatever answer a test needs, for testing what lies between it and a thread."""

import asyncio
import io
from contextlib import asynccontextmanager

import PIL.Image

from bot.serving.chats import serve_chat
from bot.settings import Settings
from bot.tools import Progress
from bot.turn import Bot
from mcp_server.answers.proposals import confirmations
from mcp_server.state.database import Database
from mcp_server.state.inbox import inbox
from mcp_server.types import Answer, CitedFigure, Column, Picture, PrintedTable, Result
from tests.fakes.waiting import until

MARKUP = "<!channel> <@U0BEN> <http://a.test|x> [x](http://a.test) <at>Ben</at> {{DATE(1)}} *b* ```"


def picture(alt_text="A line that rises."):
    png = io.BytesIO()
    PIL.Image.new("RGB", (1024, 576), "white").save(png, "PNG")
    return Picture(chart_id="c", title="Enrollment", alt_text=alt_text, png=png.getvalue())


def table(header, rows, row_count=None):
    return PrintedTable(
        result_id="result",
        title="Enrollment",
        header=header,
        numeric=[column > 0 for column in range(len(header))],
        rows=rows,
        values=rows,
        row_count=row_count or len(rows),
    )


FULL = {
    "text": "There were 1,234 students.",
    "figures": [
        CitedFigure(
            text="1,234", value=1234, unit=None, result_id="result", row=0, column="n", start=11
        )
    ],
    "restated": "students in fall 2021",
    "pictures": [picture()],
    "table": table(["State", "Students"], [["Ohio", "1,000"], ["Utah", "234"]]),
    "warnings": ["Two colleges did not report."],
    "small_print": "All colleges.",
    "source_line": "Source: invented.",
    "alternatives": ["by state"],
}
MARKED_UP = {
    "text": MARKUP,
    "restated": MARKUP,
    "options": [MARKUP],
    "table": table([MARKUP], [[MARKUP]]),
    "warnings": [MARKUP],
    "small_print": MARKUP,
    "source_line": MARKUP,
    "alternatives": [MARKUP],
}
OVERSIZED = {
    "text": "<&> 1,234,567 " * 3000,
    "options": [f"{'A very long name ' * 10}{number}" for number in range(30)],
    "pictures": [picture("long " * 1000)],
    "table": table(["h" * 200] * 30, [["", *["é" * 300] * 29]] * 200, row_count=5000),
    "warnings": ["Mind this. " * 100] * 20,
    "small_print": "Assumed so. " * 2000,
    "alternatives": ['"' * 900, "x" * 5000],
}


class ScriptedBot(Bot):
    def __init__(self, settings):
        super().__init__(settings, Database(settings), client=None)
        self.answers = {}  # by question: fields of the Answer
        self.gates = {}  # by question: an event that the turn waits for
        self.mishaps = []  # raised after an answer has gone into the trace
        self.questions = []

    def hold(self, text):
        return self.gates.setdefault(text, asyncio.Event())

    async def take_turn(self, question, report):
        self.questions.append(question)
        answer = await super().take_turn(question, report)
        if self.mishaps:
            raise self.mishaps.pop()
        return answer

    async def _by_rules(self, text, trace, tools, *, pasted):
        await tools.report(Progress("1", "Running the query", "in_progress"))
        if text in self.gates:
            await self.gates[text].wait()
        fields = {"status": "answered", "text": f"About {text}"} | self.answers.get(text, {})
        if "proposal" in fields:
            offers = confirmations(tools.caller)
            fields |= {"offers": offers, "options": list(offers)}
        answer = Answer(**fields, trace_id=trace.id, trace_url=self.settings.trace_url(trace.id))
        content = {"answer": answer.model_dump(mode="json")}
        answer.answer_id = (await self._record(trace, "answer", answer.text, content)).id
        return answer

    async def _help(self, trace, tools):
        return await self._by_rules("help", trace, tools, pasted=False)

    async def stands_alone(self, text, caller):
        return not text.startswith("and ")

    async def suggestions(self, caller):
        return [f"Example {number}" for number in range(6)]

    async def result(self, caller, result_id):
        ids = {"result_id": result_id, "name": "r1", "trace_id": "trace"}
        columns = [Column(name="students", type="BIGINT")]
        return Result(columns=columns, rows=[[1234]], row_count=9, truncated=True, **ids)

    def stored(self):
        with self.database.begin() as connection:
            return connection.execute(inbox.select().where(inbox.c.key != "listening:slack")).all()

    async def idle(self):
        await until(lambda: all(row.state == "done" for row in self.stored()))


@asynccontextmanager
async def serving(home, **settings):
    bot = ScriptedBot(Settings(home=home, _env_file=None, **settings))
    try:
        async with serve_chat(bot) as bot.ways:
            yield bot
            for gate in bot.gates.values():
                gate.set()
    finally:
        bot.database.close()
