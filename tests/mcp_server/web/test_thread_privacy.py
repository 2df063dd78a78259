"""A thread's trace and files are open to those who can read the thread now, on every surface.

The bot runs apart from the server, which has no chat tokens: they share only the database.
"""

import asyncio
from contextlib import asynccontextmanager

import pytest
from fastmcp import Client

from catalog.sources.files.formats import File
from catalog.types import FileOptions, Term
from mcp_server.access import Caller
from mcp_server.admin.backup import back_up, restore
from mcp_server.datasets.keeping import add_upload, share_dataset
from mcp_server.session import Session
from mcp_server.state.archive import Archive
from mcp_server.state.members import CHANNELS_KEPT
from mcp_server.state.tokens import Tokens
from mcp_server.web.signin.membership import SLACK_TEAM, SLACK_USER
from tests.bot.chat.scripted import serving
from tests.fakes import slack as in_slack
from tests.fakes import teams as in_teams
from tests.fakes.issuer import Issuer, SlackIssuer
from tests.fakes.slack_api import TEAM
from tests.mcp_server.turns import answer
from tests.mcp_server.web.site import Site
from tests.mcp_server.web.test_privacy import BY_ID, FORM, LISTS, SECRET, TOOLS, fill

pytestmark = pytest.mark.slow

# Ada asks, and Ben says "wow". Cy is in the channel and never speaks. Dee is not in it.
NAMES = ("Ada", "Ben", "Cy", "Dee")
WALK = [
    # What happens, then who can open the trace, and who can read the thread and query its file.
    ("begin in public", "Ada Ben Cy Dee", "Ada Ben Cy Dee"),
    ("go private", "Ada Ben Cy", "Ada Ben Cy"),
    ("Ben leaves", "Ada Cy", "Ada Cy"),
    ("Dee joins", "Ada Cy Dee", "Ada Cy Dee"),
    ("the service fails", "", ""),
    ("it comes back, and Ada leaves", "Cy Dee", "Cy Dee"),
    ("Ada joins; back up", "Ada Cy Dee", "Ada Cy Dee"),
    ("Cy tries to share", "Ada Cy Dee", "Ada Cy Dee"),
    ("Ada shares", "Ada Ben Cy Dee", "Ada Cy Dee"),
    ("Ada deletes", "", ""),
    ("Cy leaves; restore", "Ada Dee", "Ada Dee"),
]


def person(name):
    email = f"{name.lower()}@example.org"
    return Caller(person=f"email:{email}", name=name, email=email)


class InSlack:
    """People sign in elsewhere, and are matched by their addresses."""

    channel, walk = in_slack.PUBLIC, WALK

    def __init__(self):
        self.fake = in_slack.FakeSlack(minute=0.01)
        self.limit = {"oidc_domain": "example.org"}
        for name in NAMES:
            self.fake.add_user(self.id(name), name)

    def id(self, name):
        return f"U0{name.upper()}"

    def claims(self, name):
        return {}

    def fail(self, down):
        self.fake.chaos = lambda method: 500 if down else None


class InTeams:
    """People sign in with Microsoft. No channel counts as public."""

    channel, walk = in_teams.CHANNEL, WALK[1:]

    def __init__(self):
        self.fake = in_teams.FakeTeams()
        self.limit = {"oidc_tenant": in_teams.TENANT}
        self.fake.members |= {self.id(name): in_teams._member(name) for name in NAMES}

    def id(self, name):
        return f"29:{name.lower()}"

    def claims(self, name):
        return {"tid": in_teams.TENANT, "oid": f"object-{name.lower()}", "email_verified": False}

    def fail(self, down):
        self.fake.faults["GET"] = [500] * 10_000 if down else []


@asynccontextmanager
async def newsroom(home, chat, issuer, **limit):
    async with chat, serving(home, **chat.settings) as bot:
        chat.webhook = bot.ways.get("Teams")
        with issuer, Site(home, issuer, **limit) as site:
            yield site, bot


class Reader:
    """One person, with a browser and an MCP client."""

    def __init__(self, site, name, claims):
        self.site = site
        self.browser = site.visitor(person(name), **claims)
        self.token = Tokens(site.desk.database).create(person(name), "mcp")

    def pages(self, ids):
        """For each page and export: whether it gave the trace away."""
        paths = [path for route in BY_ID if route.startswith("GET") for path in BY_ID[route]]
        shown = {path: self.browser.get(path.format(**ids)).status_code != 404 for path in paths}
        lists = [path for paths in LISTS.values() for path in paths]
        lists = [path for path in lists if "own=" not in path and path != "/knowledge"]
        shown |= {path: SECRET in self.browser.get(path).text for path in lists}
        # The forms that leave a trace as it was are tried by all, and the rest by those shut out.
        harmless = ("/traces/{trace}/notes",)
        forms = [path for route in BY_ID if route.startswith("POST") for path in BY_ID[route]]
        for path in harmless if any(shown.values()) else forms:
            reply = self.browser.post(path.format(**ids), data=FORM | {"trace_id": ids["trace"]})
            shown[path] = reply.status_code != 404
        return shown

    async def tools(self, ids):
        async with Client(f"{self.site.url}/mcp", auth=self.token) as client:

            async def works(name, **arguments):
                return not (await client.call_tool_mcp(name, arguments)).is_error

            trace, result = {"trace_id": ids["trace"]}, {"result_id": ids["result"]}
            shown = {
                "get_trace": await works("get_trace", **trace),
                "get_result": await works("get_result", **result),
            }
            if not any(shown.values()):
                others = {name: given for name, given in TOOLS.items() if name != "list_data"}
                shown |= {
                    name: await works(name, **given, **trace) for name, given in others.items()
                }
            query = {"sql": f"SELECT * FROM {ids['table']}"}
            return shown, await works("run_readonly_sql", **query, **trace)


@pytest.mark.parametrize("service", [InSlack, InTeams])
async def test_access_follows_the_thread(service, home, tmp_path):
    service = service()
    chat, channel, backup = service.fake, service.channel, tmp_path / "backup.zip"
    chat.leave(channel, service.id("Dee"))
    async with newsroom(home, chat, Issuer(), **service.limit) as (site, bot):
        thread = await chat.ask("first")
        await chat.reply(thread)
        await chat.say("wow", thread, service.id("Ben"))
        await bot.idle()
        ada = bot.questions[0].caller
        file = File("tips.csv", b"county,tips\nAsh,10\nElm,30\n")
        loaded = await asyncio.to_thread(add_upload, site.settings, ada, [file], FileOptions())
        ids = await asyncio.to_thread(fill, site.desk, ada) | {"table": loaded.tables[0].name}
        readers = {n: await asyncio.to_thread(Reader, site, n, service.claims(n)) for n in NAMES}

        def post(name, action):
            return readers[name].browser.post(f"/traces/{ids['trace']}/{action}")

        happenings = {
            "begin in public": list,
            "go private": lambda: channel == in_slack.PUBLIC and chat.go_private(channel),
            "Ben leaves": lambda: chat.leave(channel, service.id("Ben")),
            "Dee joins": lambda: chat.join(channel, service.id("Dee")),
            "the service fails": lambda: service.fail(True),
            "it comes back, and Ada leaves": lambda: (
                service.fail(False),
                chat.leave(channel, service.id("Ada")),
            ),
            "Ada joins; back up": lambda: (
                chat.join(channel, service.id("Ada")),
                back_up(site.settings, backup),
            ),
            "Cy tries to share": lambda: post("Cy", "share"),
            "Ada shares": lambda: post("Ada", "share"),
            "Ada deletes": lambda: post("Ada", "delete"),
            "Cy leaves; restore": lambda: (
                chat.leave(channel, service.id("Cy")),
                restore(site.settings, backup, replace=True),
            ),
        }
        for what, may_open, may_read in service.walk:
            await asyncio.to_thread(happenings[what])
            await asyncio.sleep(CHANNELS_KEPT.total_seconds())
            for name, reader in readers.items():
                tools, has_file = await reader.tools(ids)
                surfaces = tools | await asyncio.to_thread(reader.pages, ids)
                wrong = [each for each, shown in surfaces.items() if shown != (name in may_open)]
                assert (wrong, has_file) == ([], name in may_read), f"{what}: {name}"
                lists = [await get(reader.browser, path) for path in ("/knowledge", "/coverage")]
                has_proposal, has_listing = SECRET in lists[0].text, "tips" in lists[1].text
                assert has_proposal == (name in may_read), f"{what}: {name}"
                is_own = name == "Ada" and (name in may_read or what == "Ada deletes")
                has_rows = (await get(reader.browser, f"/coverage/{ids['table']}")).is_success
                assert (has_listing, has_rows) == (is_own, is_own), f"{what}: {name}"


async def get(browser, path, **options):
    """Off the event loop, on which the bot and the fakes must go on."""
    return await asyncio.to_thread(browser.get, path, **options)


class Workspace:
    """A newsroom that signs in with Slack."""

    def __init__(self, slack, site, bot):
        self.slack, self.site, self.bot = slack, site, bot

    async def sign_in(self, user, team=TEAM):
        browser = self.site.visitor()
        self.site.issuer.claims = {SLACK_TEAM: team, SLACK_USER: user, "name": user}
        return browser, (await get(browser, "/sign-in")).status_code

    async def trace_in(self, channel, user=in_slack.ADA):
        thread = await self.slack.ask("first", channel=channel, user=user)
        await self.slack.reply(thread)
        await self.bot.idle()
        return f"/traces/{self.bot.traces.of_conversation(thread.conversation).id}"


@pytest.fixture
async def workspace(home):
    slack = in_slack.FakeSlack(minute=0.01)
    async with newsroom(home, slack, SlackIssuer(), oidc_workspace=TEAM) as (site, bot):
        yield Workspace(slack, site, bot)


async def test_what_is_asked_after_a_channel_goes_private_is_never_shown_outside_it(workspace):
    slack, (ben, _) = workspace.slack, await workspace.sign_in(in_slack.BEN)
    slack.leave(in_slack.PUBLIC, in_slack.BEN)
    assert (await get(ben, await workspace.trace_in(in_slack.PUBLIC))).status_code == 200
    slack.go_private(in_slack.PUBLIC)
    assert (await get(ben, await workspace.trace_in(in_slack.PUBLIC))).status_code == 404


async def test_a_list_of_many_channels_takes_few_calls_and_shows_the_same(workspace):
    slack, pages = workspace.slack, {}
    slack.page_size = 2
    for number, kind in enumerate(["channels", "groups"] * 4):
        slack.add_channel(channel := f"C{number}", kind, is_private=kind == "groups")
        if number < 4:
            slack.leave(channel, in_slack.BEN)
        pages[await workspace.trace_in(channel)] = kind == "channels" or number >= 4
    pages[await workspace.trace_in(in_slack.ADA_DIRECT)] = False
    pages[await workspace.trace_in(in_slack.SHARED)] = True
    slack.calls.clear()
    ben, _ = await workspace.sign_in(in_slack.BEN)
    listing = (await get(ben, "/")).text
    assert {page: page in listing for page in pages} == pages
    assert {method for method, *_ in slack.calls} == {"users.info", "users.conversations"}
    await asyncio.sleep(CHANNELS_KEPT.total_seconds())
    assert {page: (await get(ben, page)).status_code == 200 for page in pages} == pages


@pytest.mark.parametrize(
    ("user", "team"), [(in_slack.GUEST, TEAM), (in_slack.OUTSIDER, "T0ELSEWHERE"), ("U0NEW", TEAM)]
)
async def test_guests_and_outsiders_cannot_sign_in(workspace, user, team):
    browser, status = await workspace.sign_in(user, team)
    assert (status, (await get(browser, "/")).status_code) == (403, 401)


@pytest.mark.parametrize("change", ["deleted", "is_restricted"])
async def test_someone_who_leaves_or_becomes_a_guest_is_shut_out(workspace, monkeypatch, change):
    monkeypatch.setattr("mcp_server.state.members.STANDING_KEPT", CHANNELS_KEPT * 0)
    ben, status = await workspace.sign_in(in_slack.BEN)
    token = Tokens(workspace.site.desk.database).create(
        Caller(person="slack:U0BEN", name=""), "mcp"
    )
    workspace.slack.users[in_slack.BEN][change] = True
    call = await asyncio.to_thread(ben.post, "/mcp", headers={"Authorization": f"Bearer {token}"})
    assert (status, (await get(ben, "/")).status_code, call.status_code) == (200, 403, 401)


async def test_nobody_signs_in_while_slack_cannot_say_who_is_a_guest(workspace):
    workspace.slack.chaos = lambda method: 500
    assert (await workspace.sign_in(in_slack.GUEST))[1] == 503


@pytest.mark.parametrize(("teams", "elsewhere"), [(["T0SALES"], 404), (["T0SALES", TEAM], 200)])
async def test_a_member_of_an_enterprise_grid_opens_what_they_can_read(
    home, monkeypatch, teams, elsewhere
):
    slack, grid = in_slack.FakeSlack(minute=0.01), {"enterprise_id": "E0GRID"}
    me = slack.auth_test({}) | grid
    monkeypatch.setattr(slack, "auth_test", lambda _: me)
    slack.add_user("U0EVE", "Eve", team_id="T0SALES", enterprise_user=grid | {"teams": teams})
    slack.leave(in_slack.PUBLIC, "U0EVE")
    async with newsroom(home, slack, SlackIssuer(), oidc_workspace=TEAM) as (site, bot):
        workspace = Workspace(slack, site, bot)
        own = [await workspace.trace_in(place, "U0EVE") for place in (in_slack.PRIVATE, "D0EVE")]
        shared = answer(site.desk, person("Ada")).trace_id
        Archive(site.desk.traces).share(person("Ada"), shared)
        others = [await workspace.trace_in(in_slack.PUBLIC), f"/traces/{shared}"]
        ada, tips = person("Ada"), File("tips.csv", b"county,tips\nAsh,10\nElm,30\n")
        loaded = await asyncio.to_thread(add_upload, site.settings, ada, [tips], FileOptions())
        await asyncio.to_thread(share_dataset, site.settings, ada, loaded.dataset)
        site.desk.knowledge.remember(ada, Term(name=SECRET, meaning="the six"), "newsroom")
        eve, _ = await workspace.sign_in("U0EVE", "T0SALES")
        has_data = "tips" in (await get(eve, "/coverage")).text
        has_term = SECRET in (await get(eve, "/knowledge")).text
        assert has_data == has_term == bot.questions[0].caller.in_newsroom == (elsewhere == 200)
        statuses = [(await get(eve, page)).status_code for page in (*own, *others)]
    assert statuses == [200, 200, elsewhere, elsewhere]


async def test_a_shared_direct_message_does_not_give_its_file_away(desk):
    ada = Caller(person="slack:U0ADA", name="Ada", conversation="slack:D0ADA:1")
    dataset = add_upload(desk.settings, ada, [File("tips.csv", b"n\n1\n")], FileOptions()).dataset
    trace = desk.traces.resume(ada)
    Archive(desk.traces).share(ada, trace.id)
    desk.traces.join(trace, person("Ben"))
    assert [
        dataset in Session.open(desk, each, trace.id).datasets for each in (ada, person("Ben"))
    ] == [
        True,
        False,
    ]
