import pytest

from catalog.errors import Refusal
from catalog.types import Fact, Term
from mcp_server.access import OPERATOR, Caller
from mcp_server.state.archive import Archive
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.traces import Traces

ADA = Caller(person="slack:A", name="Ada", conversation="c/1", channel="c")
BEN = ADA.model_copy(update={"person": "slack:B", "name": "Ben"})
CY = Caller(person="slack:C", name="Cy", conversation="d/1", channel="d")


def peers(meaning="the six"):
    return Term(name="Our peers", meaning=meaning, filters={"institution": [1, 2]})


@pytest.fixture
def knowledge(database):
    return Knowledge(database)


def test_a_term_applies_only_once_approved_and_is_credited(database, knowledge):
    store = Traces(database)
    Archive(store).share(ADA, store.start(ADA).id)
    item = knowledge.propose(ADA, peers(), "newsroom", store.resume(ADA))
    assert (knowledge.terms(CY), knowledge.facts()) == ([], ())
    item = knowledge.approve(BEN, item.id)
    assert (item.proposed_by, item.approved_by) == ("Ada", "Ben")
    assert knowledge.terms(CY) == [peers()]
    assert [(fact.name, fact.credit) for fact in knowledge.facts()] == [("Our peers", "Ada")]


@pytest.mark.parametrize(
    ("scope", "reached"),
    [("person", [ADA]), ("channel", [ADA, BEN]), ("newsroom", [ADA, BEN, CY])],
)
def test_scope_decides_who_gets_and_sees_a_term(knowledge, scope, reached):
    knowledge.remember(ADA, peers(), scope)
    assert [caller for caller in (ADA, BEN, CY) if knowledge.terms(caller)] == reached
    assert [caller for caller in (ADA, BEN, CY) if knowledge.items(caller)] == reached
    assert bool(knowledge.facts()) == (scope == "newsroom")


def test_a_newer_term_replaces_the_older_and_a_narrower_one_wins(knowledge):
    knowledge.remember(ADA, peers("mine"), "person")
    knowledge.remember(ADA, peers("old"), "newsroom")
    knowledge.remember(BEN, Term(name="our  PEERS", meaning="new"), "newsroom")
    assert [item.text for item in knowledge.items(ADA)] == ["mine", "new"]
    assert [term.meaning for term in knowledge.terms(ADA)] == ["mine"]
    assert [term.meaning for term in knowledge.terms(BEN)] == ["new"]


def test_only_its_owner_shares_from_a_private_trace(database, knowledge):
    trace = Traces(database).start(ADA)
    item = knowledge.propose(BEN, peers(), "newsroom", trace)
    assert knowledge.items(CY) == []
    for caller in (BEN, OPERATOR, CY):
        with pytest.raises(Refusal):
            knowledge.approve(caller, item.id)
    with pytest.raises(Refusal, match="private conversation"):
        knowledge.remember(BEN, peers(), "newsroom", trace)
    assert knowledge.facts() == ()
    knowledge.approve(ADA, item.id)
    assert knowledge.terms(CY) == [peers()]


def test_nobody_confirms_or_removes_another_persons_preference(knowledge):
    item = knowledge.propose(ADA, peers(), "person")
    for action in (knowledge.approve, knowledge.remove):
        with pytest.raises(Refusal, match="no such entry"):
            action(BEN, item.id)


def test_a_newsroom_entry_is_removed_by_those_who_made_it(knowledge):
    item = knowledge.remember(ADA, peers(), "newsroom")
    assert knowledge.facts() is knowledge.facts()
    with pytest.raises(Refusal, match="Ada's"):
        knowledge.remove(CY, item.id)
    knowledge.remove(ADA, item.id)
    assert (knowledge.terms(ADA), knowledge.facts()) == ([], ())


def test_learning_a_file_again_replaces_what_came_from_it(knowledge):
    def note(name):
        return Fact(kind="note", name=name)

    for origin, name in [("a.sql", "old"), ("b.sql", "kept"), ("a.sql", "new")]:
        knowledge.learn(origin, [note(name)])
    assert {fact.name for fact in knowledge.facts()} == {"new", "kept"}


def test_an_oversized_entry_is_refused(knowledge):
    with pytest.raises(Refusal, match="limit is 50,000"):
        knowledge.propose(ADA, peers("x" * 50_000), "person")


@pytest.mark.parametrize("approver", [ADA, OPERATOR])
def test_a_public_channel_does_not_let_others_publish_its_queries(
    database, knowledge, monkeypatch, approver
):
    monkeypatch.setattr(knowledge.directory, "is_public", lambda access: True)
    query = Fact(kind="query", name="Who got the contract?", text="", sql="SELECT 1")
    item = knowledge.propose(BEN, query, "newsroom", Traces(database).start(ADA))
    with pytest.raises(Refusal, match="started its trace"):
        knowledge.approve(BEN, item.id)
    assert knowledge.facts() == ()
    knowledge.approve(approver, item.id)
    assert [fact.name for fact in knowledge.facts()] == [query.name]
