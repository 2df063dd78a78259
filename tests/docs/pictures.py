"""`python -m tests.docs.pictures HOME` makes the README's two pictures. HOME needs real IPEDS data.

The thread is held with the real bot, through Slack's SDK and the loopback fake. The blocks that
arrive there are drawn in Slack's style, and the trace page is photographed as it is served.
"""

import asyncio
import base64
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemLoader
from playwright.sync_api import sync_playwright

from bot.main import connect
from bot.serving.chats import serve_chat
from bot.settings import Settings
from tests.fakes.slack import FakeSlack
from tests.mcp_server.web.site import Site
from tests.project import ROOT

QUESTION = "how many students were at community colleges in fall 2021?"
FOLLOW_UP = "percent change from 2017?"


async def hold_thread(home, state):
    """Each question with the bot's reply and its pictures, and the address of the trace."""
    async with FakeSlack() as slack:
        settings = Settings(
            _env_file=None, home=home, database_url=state, embedding_model="none", **slack.settings
        )
        async with connect(settings) as bot, serve_chat(bot):
            thread = await slack.ask(QUESTION)
            first = await slack.reply(thread)
            await slack.say(FOLLOW_UP, thread)
            second = await slack.reply(thread, 2)
    turns = [
        (text, reply.blocks, [base64.b64encode(png).decode() for png in slack.pictures(reply)])
        for text, reply in [(QUESTION, first), (FOLLOW_UP, second)]
    ]
    return turns, second.link.removeprefix(settings.public_url)


def draw(home, state):
    turns, trace = asyncio.run(hold_thread(home, state))
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    with Site(home, database_url=state) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=1.5)
        page.set_content(templates.get_template("slack.html").render(turns=turns))
        page.locator("main").screenshot(path=ROOT / "docs/slack.png")

        page = browser.new_page(viewport={"width": 1080, "height": 1400})
        page.goto(site.url + trace)
        page.screenshot(path=ROOT / "docs/trace.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        draw(Path(sys.argv[1]), f"sqlite:///{folder}/state.db")
