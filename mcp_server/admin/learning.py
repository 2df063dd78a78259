"""Files into the knowledge store."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from catalog.errors import Refusal
from catalog.knowledge.learning import Lesson, files_in, read
from catalog.knowledge.schema import Schema
from catalog.knowledge.summaries import Ask, Summaries
from catalog.search.embeddings import find_embedder
from catalog.search.graph import Graph
from catalog.warehouse.store import Warehouse
from mcp_server.admin.summaries import HOW_TO_APPROVE, propose_summaries
from mcp_server.datasets.audience import shared_datasets
from mcp_server.settings import ServerSettings
from mcp_server.state.knowledge import Knowledge

Say = Callable[[str], None]


def learn_files(
    settings: ServerSettings, knowledge: Knowledge, paths: Sequence[Path], ask: Ask | None, say: Say
) -> bool:
    """False if any file could not be read. The others are learned all the same."""
    version = Warehouse(settings.home).current()
    # What is learned is for the whole newsroom, so it may not speak of a private data set.
    shared = shared_datasets(version)
    if not shared:
        raise Refusal("No data is loaded for these files to describe. Run `factdesk ingest` first.")
    if not (files := files_in(paths)):
        raise Refusal("There are no scripts or glossaries there. Name a glossary file by itself.")
    schema, complete, lessons = Schema(version, shared), True, []
    for path in files:
        try:
            lesson = read(path, schema)
            knowledge.learn(str(path), lesson.facts)
        except Refusal as error:
            say(f"{path}: not read: {error}")
            complete = False
        else:
            say(f"{path}: {_tally(lesson)}")
            lessons.append(lesson)
    if ask:
        complete &= _summarise(Summaries(schema, ask), lessons, knowledge, say)
    Graph(version, knowledge.facts(), find_embedder(settings))  # embeds now, so no question waits
    return complete


def _summarise(summaries: Summaries, lessons: list[Lesson], knowledge: Knowledge, say: Say) -> bool:
    complete = True
    for lesson in (lesson for lesson in lessons if lesson.statements):
        try:
            summaries.add(lesson)
        except Refusal as error:
            say(f"{lesson.path}: not summarised: {error}")
            complete = False
    facts = {fact.name: fact for fact in summaries.merged(knowledge.facts())}
    propose_summaries(knowledge, facts.values(), facts)
    counts = f"{len(facts)} proposed, {summaries.rejected} failed the check"
    say(f"Model-written summaries: {counts}. {HOW_TO_APPROVE}")
    return complete


def _tally(lesson: Lesson) -> str:
    kinds = Counter(fact.kind for fact in lesson.facts)
    found = ", ".join(f"{kind} {count}" for kind, count in sorted(kinds.items()))
    unread = f"; statements that could not be parsed: {lesson.unread}" if lesson.unread else ""
    return (found or "nothing about the loaded tables") + unread
