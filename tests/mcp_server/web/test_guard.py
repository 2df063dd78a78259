import httpx2
import pytest

from mcp_server.access import OPERATOR
from tests.mcp_server.turns import ADA, answer
from tests.mcp_server.web.site import Site

PATHS = ["/", "/mcp", "/healthz", "/static/base.css", "/traces/any", "/nowhere"]


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("local")) as site:
        yield site


@pytest.mark.parametrize("path", ["/", "/coverage", "/usage", "/knowledge", "/healthz", "/readyz"])
def test_on_loopback_nothing_needs_setting_up_or_loading(local, path):
    assert local.visitor().get(path).status_code == 200


def test_on_loopback_the_viewer_is_the_operator(local):
    trace = local.desk.traces.start(ADA)
    page = local.visitor().post(f"/traces/{trace.id}/notes", data={"text": "Seen"})
    assert OPERATOR.name in page.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example.com"}, 421),
        ({"Host": "127.0.0.1.example.com"}, 421),
        ({"X-Forwarded-For": "192.0.2.1"}, 421),
        ({"Origin": "https://example.com"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null", "Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_other_sites_reach_no_route(local, headers, status):
    visitor = local.visitor()
    assert {visitor.get(path, headers=headers).status_code for path in PATHS} == {status}


@pytest.mark.parametrize(
    "headers",
    [{}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "https://example.com"}],
)
def test_a_form_from_elsewhere_changes_nothing(site, ada, headers):
    trace_id = answer(site.desk, ADA).trace_id
    url = f"{site.url}/traces/{trace_id}/share"
    reply = httpx2.post(url, headers=headers, cookies=ada.cookies, trust_env=False)
    assert reply.status_code == 403
    assert site.desk.traces.open(ADA, trace_id).access.audience == "private"


@pytest.mark.parametrize("path", PATHS)
def test_every_response_is_locked_down(site, path):
    headers = site.visitor().get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["cache-control"], headers["referrer-policy"]) == ("no-store", "no-referrer")


def test_a_link_preview_learns_nothing(site):
    trace_id, absent = answer(site.desk, ADA).trace_id, "0" * 24
    real, unreal = (site.visitor().get(f"/traces/{each}") for each in (trace_id, absent))
    assert (real.status_code, real.text.replace(trace_id, absent)) == (401, unreal.text)


# The ask box takes files, so there the limit is on the field and not on the whole request.
@pytest.mark.parametrize(("path", "status"), [("/ask", 400), ("/mcp", 413)])
def test_an_oversized_request_is_refused(local, path, status):
    assert local.visitor().post(path, data={"question": "x" * 2**20}).status_code == status
