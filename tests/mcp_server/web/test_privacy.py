"""No route and no tool gives one person another's private trace. A new one must be listed here."""

import pytest
from fastmcp import Client

from mcp_server.access import Caller
from mcp_server.audit.reviews import add_note, review
from mcp_server.audit.verified import propose_query
from mcp_server.session import Session
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.tokens import Tokens
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import query_measure
from mcp_server.types import MeasureRequest, Submission
from tests.mcp_server.turns import BEN, answer

OWNER = Caller(person="email:cy@example.org", name="Cy", email="cy@example.org")
SECRET = "zeppelin"
SQL = f"""SELECT city AS {SECRET}, sum(admssn) AS n FROM hd2021 JOIN adm2021 USING (unitid)
          GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 5"""
FORM = {
    "title": "Renamed",
    "text": "A note",
    "verdict": "signed_off",
    "sql": "SELECT * FROM r1",
    "question": "help",
}

# Each route, with the requests that reach the private trace through it.
BY_ID = {
    "GET /traces/{trace_id}": ["/traces/{trace}"],
    "GET /traces/{trace_id}/export.{suffix}": [
        "/traces/{trace}/export.html",
        "/traces/{trace}/export.ipynb",
    ],
    "GET /steps/{step_id}/export.{suffix}": [
        *(f"/steps/{{result}}/export.{suffix}" for suffix in ("csv", "xlsx")),
        *(f"/steps/{{chart}}/export.{suffix}" for suffix in ("png", "svg", "json")),
        "/steps/{answer}/export.txt",
    ],
    "POST /traces/{trace_id}/rename": ["/traces/{trace}/rename"],
    "POST /traces/{trace_id}/share": ["/traces/{trace}/share"],
    "POST /traces/{trace_id}/delete": ["/traces/{trace}/delete"],
    "POST /traces/{trace_id}/notes": ["/traces/{trace}/notes"],
    "POST /steps/{step_id}/review": ["/steps/{answer}/review"],
    "POST /steps/{step_id}/rerun": ["/steps/{answer}/rerun"],
    "POST /steps/{step_id}/verify": ["/steps/{answer}/verify"],
    "POST /steps/{step_id}/sql": ["/steps/{result}/sql"],
    "POST /steps/{step_id}/periods": ["/steps/{measure}/periods"],
    "POST /steps/{step_id}/python": ["/steps/{result}/python"],
    "POST /steps/{step_id}/chart": ["/steps/{chart}/chart"],
    "POST /knowledge/{item_id}/approve": ["/knowledge/{item}/approve"],
    "POST /knowledge/{item_id}/remove": ["/knowledge/{item}/remove"],
    "POST /ask": ["/ask"],
}
LISTS = {
    "GET /": ["/", "/?q=zepp", "/?q=zepp&own=on"],
    "GET /usage": ["/usage"],
    "GET /knowledge": ["/knowledge"],
}
WITHOUT_TRACES = {
    "GET /coverage",
    "GET /coverage/{name}",
    "POST /coverage/{dataset}/readings",
    "POST /stop",
    "GET /healthz",
    "GET /readyz",
    "GET /sign-in",
    "GET /sign-in/callback",
    "POST /sign-out",
    "GET /.well-known/oauth-authorization-server",
    "GET /.well-known/oauth-protected-resource/mcp",
    *(f"{method} {path}" for method in ("GET", "POST") for path in ("/authorize", "/connect")),
    *(f"POST {path}" for path in ("/register", "/token", "/revoke")),
    "ANY /static",
    "ANY /mcp",  # each of its tools is tried below
}
TOOLS = {
    "search_catalog": {"query": "colleges"},
    "describe_codes": {"table": "hd2021", "variable": "control"},
    "query_measure": {"measures": ["enrollment"]},
    "run_readonly_sql": {"sql": "SELECT * FROM r1"},
    "analyze": {"result_id": "r1", "method": "summary"},
    "run_python": {"code": "result = r1"},
    "render_chart": {"result_id": "r1"},
    "submit_answer": {"text": "{r1[#1].n}"},
    "plan_investigation": {"subject": "enrollment"},
    "check_draft": {"text": "There were 40 colleges."},
    "get_result": {"result_id": "r1"},
    "get_trace": {},
    "list_data": {},
}


@pytest.fixture
def owner(site):
    return site.visitor(OWNER)


def fill(desk, caller):
    """Gives the caller's trace one of everything, and returns the ids."""
    given = answer(desk, caller, f"The {SECRET} story", SQL, f"The {SECRET} has {{r[#1].n}}.")
    declined = Submission(text=f"No more on the {SECRET}.", status="declined")
    refusal = submit_answer(Session.open(desk, caller, given.trace_id), declined)
    review(desk, caller, refusal.answer_id, "flagged", SECRET)
    review(desk, caller, given.answer_id, "signed_off", SECRET)
    add_note(desk, caller, given.trace_id, SECRET, None)
    request = MeasureRequest(measures=["enrollment"])
    return {
        "measure": query_measure(Session.open(desk, caller, given.trace_id), request).result_id,
        "trace": given.trace_id,
        "answer": given.answer_id,
        "result": given.figures[0].result_id,
        "chart": given.pictures[0].chart_id,
        "item": propose_query(desk, caller, given.answer_id).id,
    }


@pytest.fixture
def private(site, owner):
    ids = fill(site.desk, OWNER)
    yield ids
    owner.post(f"/traces/{ids['trace']}/delete")


def snapshot(site, private):
    trace = site.desk.traces.open(OWNER, private["trace"])
    return trace, site.desk.traces.steps(trace), Knowledge(site.desk.database).items(OWNER)


def test_every_route_is_listed(site):
    served = {
        f"{method} {route.path}"
        for route in site.app.routes
        for method in (getattr(route, "methods", None) or {"ANY"}) - {"HEAD", "OPTIONS"}
    }
    assert served == {*BY_ID, *LISTS, *WITHOUT_TRACES}


@pytest.mark.parametrize("route", BY_ID)
def test_a_route_serves_the_owner_and_no_one_else(site, private, owner, ben, route):
    method = route.split()[0]
    form = FORM | {"trace_id": private["trace"]} if method == "POST" else None
    before = snapshot(site, private)
    for path in (path.format(**private) for path in BY_ID[route]):
        refused = [each.request(method, path, data=form) for each in (ben, site.visitor())]
        assert [reply.status_code for reply in refused] == [404, 401]
        assert not any(SECRET in reply.text for reply in refused)
        assert snapshot(site, private) == before
        assert owner.request(method, path, data=form).status_code == 200


def test_lists_show_a_private_trace_to_its_owner_alone(site, private, owner, ben):
    for path in (path for paths in LISTS.values() for path in paths):
        shown = [SECRET in each.get(path).text for each in (owner, ben, site.visitor())]
        assert shown == [True, False, False], path
    assert ["adm.admssn" in each.get("/usage").text for each in (owner, ben)] == [True, False]


def test_a_note_cannot_point_into_a_private_trace(site, private, ben):
    own = answer(site.desk, BEN).trace_id
    reply = ben.post(f"/traces/{own}/notes", data={"text": "Hm", "about": private["result"]})
    assert reply.status_code == 404


async def test_no_tool_opens_a_private_trace(site, private):
    secret = Tokens(site.desk.database).create(BEN, "mcp")
    own = answer(site.desk, BEN).trace_id
    before = snapshot(site, private)
    async with Client(f"{site.url}/mcp", auth=secret) as client:
        # Where there is no sandbox, run_python is not listed.
        assert {tool.name for tool in await client.list_tools()} | {"run_python"} == set(TOOLS)
        for name, arguments in TOOLS.items():
            attempts = [arguments | {"trace_id": private["trace"]}]
            if "result_id" in arguments:
                by_id = arguments | {"result_id": private["result"]}
                attempts += [by_id, by_id | {"trace_id": own}]
            for attempt in attempts:
                reply = await client.call_tool_mcp(name, attempt)
                assert reply.is_error or name == "list_data", name  # which uses no trace
                assert SECRET not in reply.model_dump_json(), name
        found = await client.call_tool_mcp("search_catalog", {"query": "which story"})
        assert SECRET not in found.model_dump_json()
    assert snapshot(site, private) == before


def test_sharing_opens_a_trace_but_leaves_it_its_owners(private, owner, ben):
    page = f"/traces/{private['trace']}"
    owner.post(f"{page}/share")
    assert SECRET in ben.get(page).text
    assert SECRET in ben.get("/?q=zepp").text
    assert SECRET not in ben.get("/?q=zepp&own=on").text
    for action in ("rename", "delete"):
        assert "Only the person who started" in ben.post(f"{page}/{action}", data=FORM).text


async def test_a_deleted_trace_takes_its_verified_query_with_it(site, private, owner, ben):
    async def traces_of_it():
        async with Client(f"{site.url}/mcp", auth=secret) as client:
            found = await client.call_tool_mcp("search_catalog", {"query": "which story"})
        return [SECRET in text for text in (found.model_dump_json(), ben.get("/knowledge").text)]

    secret = Tokens(site.desk.database).create(BEN, "mcp")
    owner.post(f"/steps/{private['answer']}/verify")
    assert await traces_of_it() == [True, True]
    owner.post(f"/traces/{private['trace']}/delete")
    assert await traces_of_it() == [False, False]
