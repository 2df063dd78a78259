from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from mcp_server.access import OPERATOR
from mcp_server.state.outbox import MAX_ATTEMPTS, Outbox
from mcp_server.state.traces import Traces

NO_LEASE = timedelta(0)


@pytest.fixture
def outbox(database):
    return Outbox(database)


@pytest.fixture
def trace_id(database):
    return Traces(database).start(OPERATOR).id


def test_each_service_gets_its_own_notices_in_order(outbox, trace_id):
    for conversation, text in [("slack:1", "a"), ("teams:1", "b"), ("slack:2", "c")]:
        outbox.post(conversation, text, trace_id)
    assert [outbox.claim("slack:").text, outbox.claim("slack:").text] == ["a", "c"]
    assert outbox.claim("slack:") is None
    assert outbox.claim("teams:").text == "b"


def test_a_notice_comes_back_until_it_is_delivered(outbox, trace_id):
    outbox.post("slack:1", "a", trace_id)
    assert outbox.claim("slack:", NO_LEASE).text == "a"
    outbox.delivered(outbox.claim("slack:", NO_LEASE))
    assert outbox.claim("slack:") is None


def test_an_undeliverable_notice_is_given_up(outbox, trace_id):
    outbox.post("slack:1", "a", trace_id)
    assert len(list(iter(lambda: outbox.claim("slack:", NO_LEASE), None))) == MAX_ATTEMPTS


def test_replicas_never_claim_the_same_notice(database, outbox, trace_id):
    for number in range(40):
        outbox.post("slack:1", str(number), trace_id)

    def drain(_replica):
        return [int(notice.text) for notice in iter(lambda: Outbox(database).claim("slack:"), None)]

    with ThreadPoolExecutor(4) as pool:
        claimed = [number for share in pool.map(drain, range(4)) for number in share]
    assert sorted(claimed) == list(range(40))


def test_what_is_told_once_is_not_told_again_after_delivery(outbox, trace_id):
    outbox.post("slack:1", "a", trace_id, once="key")
    outbox.delivered(outbox.claim("slack:"))
    outbox.post("slack:1", "a", trace_id, once="key")
    assert outbox.claim("slack:") is None
