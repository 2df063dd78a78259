from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from mcp_server.state.inbox import Inbox, LeaseLost

HOUR, OVER = timedelta(hours=1), timedelta(0)


@pytest.fixture
def inbox(database):
    return Inbox(database)


def at(second):
    return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=second)


def add(inbox, key, second=0, conversation="slack:a"):
    inbox.add(key, conversation, at(second), {"text": key})


def claim(inbox, lease=HOUR):
    return inbox.claim(["slack"], lease, limit=100)


def keys(claims):
    return [each.key for each in claims]


def test_threads_are_handed_out_in_the_order_sent_and_side_by_side(inbox):
    add(inbox, "second", 2)
    add(inbox, "first", 1)
    add(inbox, "elsewhere", 3, "slack:b")
    add(inbox, "another service", 0, "teams:a")
    first, elsewhere = claim(inbox)
    assert keys([first, elsewhere]) == ["first", "elsewhere"]
    add(inbox, "delayed on its way", 0)
    assert claim(inbox) == []
    inbox.finish(first)
    assert keys(claim(inbox)) == ["delayed on its way"]


def test_a_key_is_remembered_until_pruned(inbox):
    add(inbox, "once")
    inbox.finish(*claim(inbox))
    inbox.prune()
    add(inbox, "once")
    assert claim(inbox) == []
    inbox.prune(OVER)
    assert not inbox.knows("slack:a")


def test_a_lapsed_lease_passes_on_what_was_saved_and_fences_its_holder(inbox):
    add(inbox, "q")
    (dead,) = claim(inbox, OVER)
    inbox.save_placeholder(dead, "draft")
    inbox.save_reply(dead, {"text": "reply"})
    assert inbox.claim(["slack"], HOUR, limit=1, held=["q"]) == []
    (heir,) = claim(inbox)
    assert (heir.attempt, heir.placeholder, heir.reply) == (2, "draft", {"text": "reply"})
    assert inbox.renew([dead], HOUR) == {}
    with pytest.raises(LeaseLost):
        inbox.finish(dead)


def test_a_renewed_or_postponed_event_holds_its_thread(inbox):
    add(inbox, "first", 1)
    add(inbox, "second", 2)
    (first,) = claim(inbox, OVER)
    assert inbox.renew([first], HOUR) == {"first": False}
    assert claim(inbox) == []
    inbox.postpone(first, OVER)
    assert keys(claim(inbox)) == ["first"]


def test_stop_spares_what_was_asked_after_it(inbox):
    add(inbox, "before", 1)
    add(inbox, "after", 3)
    (before,) = claim(inbox)
    inbox.stop("slack:a", at(2))
    assert inbox.renew([before], HOUR) == {"before": True}
    inbox.finish(before)
    assert not claim(inbox)[0].stopped


def test_a_retried_question_counts_once_towards_the_limit(inbox):
    add(inbox, "one", 1, "slack:a")
    add(inbox, "two", 2, "slack:b")
    one, two = claim(inbox)
    assert inbox.admit(one, "ada", 1, HOUR) is None
    assert inbox.admit(one, "ada", 1, HOUR) is None
    assert OVER < inbox.admit(two, "ada", 1, HOUR) <= HOUR
    assert inbox.admit(two, "ada", 1, OVER) is None


def test_rivals_never_get_the_same_thread(inbox):
    for number in range(40):
        add(inbox, f"{number:02}", number, f"slack:{number % 20}")
    with ThreadPoolExecutor(4) as pool:
        taken = [key for each in pool.map(claim, [inbox] * 4) for key in keys(each)]
    assert sorted(taken) == [f"{number:02}" for number in range(20)]
