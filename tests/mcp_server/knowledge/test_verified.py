import pytest

from catalog.errors import Refusal
from catalog.search.finder import Search
from mcp_server.audit.reviews import review
from mcp_server.audit.verified import propose_query
from mcp_server.session import Session
from mcp_server.state.knowledge import Knowledge
from tests.mcp_server.turns import ADA, BEN, answer

QUESTION = "Which state has the most colleges?"


def test_a_signed_off_answer_is_found_as_a_verified_query_until_it_is_flagged(desk):
    knowledge, answer_id = Knowledge(desk.database), answer(desk, ADA, QUESTION).answer_id
    with pytest.raises(Refusal, match="signed off"):
        propose_query(desk, ADA, answer_id)
    review(desk, ADA, answer_id, "signed_off")
    item = propose_query(desk, ADA, answer_id)
    assert propose_query(desk, ADA, answer_id).id == item.id
    assert knowledge.items(BEN) == []
    knowledge.approve(ADA, item.id)

    search = Search(desk.settings, desk.warehouse.current())
    hits = search.find("state with most colleges", datasets=["ipeds"], facts=knowledge.facts())
    [hit] = hits.knowledge
    assert (hit.kind, hit.name, hit.credit) == ("verified query", QUESTION, "Ada")
    assert "hd2021" in hit.sql

    review(desk, ADA, answer_id, "flagged", "Offices are counted.")
    assert knowledge.facts() == ()


def test_a_thumbs_up_in_chat_leaves_the_sign_off_standing(desk):
    given = answer(desk, ADA, QUESTION)
    review(desk, ADA, given.answer_id, "signed_off")
    session = Session.open(desk, ADA, given.trace_id)
    session.record("review", "Right", {"verdict": "right"}, inputs=[given.answer_id])
    assert "signed off by Ada" in propose_query(desk, ADA, given.answer_id).text


def test_nobody_else_can_propose_from_a_private_trace(desk):
    answer_id = answer(desk, ADA, QUESTION).answer_id
    review(desk, ADA, answer_id, "signed_off")
    with pytest.raises(Refusal, match="private"):
        propose_query(desk, BEN, answer_id)
