"""A warm `factdesk serve`, used through its pages."""

import httpx2

from tests.benchmarks.bench import Times, megabytes
from tests.bot.chat.process import Serve
from tests.fakes.waiting import until

STATES = ["Ohio", "Texas", "Georgia", "Alabama", "Maine", "Utah", "Iowa", "Idaho", "Oregon"]
QUESTIONS = [f"enrollment in {state} in fall 2021" for state in STATES]


class Site(Serve):
    def __init__(self, bench, home, **changes):
        environment = bench.environment | {"FACTDESK_HOME": str(home)} | changes
        super().__init__(home, bench.scratch, **environment)

    async def start(self):
        await super().start()
        self.browser = httpx2.AsyncClient(
            base_url=f"http://127.0.0.1:{self.port}",
            headers={"Sec-Fetch-Site": "same-origin"},
            timeout=120,
            trust_env=False,
        )
        await until(lambda: "is warm" in self.log.read_text(), 120)

    async def kill(self):
        await self.browser.aclose()
        await super().kill()

    @property
    def megabytes(self):
        return megabytes(self.process.pid)

    async def ask(self, question, page=""):
        form = {"question": question, "trace_id": page.rpartition("/")[2]}
        return (await self.browser.post("/ask", data=form)).headers["location"]

    async def answers(self):
        taken = Times()
        for question in QUESTIONS:
            with taken.taking():
                page = await self.ask(question)
        assert "students were enrolled" in (await self.browser.get(page)).text
        return taken

    async def page(self, path):
        taken = Times()
        for _ in range(3):
            with taken.taking():
                (await self.browser.get(path)).raise_for_status()
        return taken
