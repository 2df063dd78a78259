"""What a script history adds to search, on IPEDS stripped of its dictionaries.

The history is the SQL of published.jsonl, each under its question as a comment. The queries are
the questions of reporter.jsonl, and each needs the columns that its own SQL names.
"""

import json

import sqlglot
from sqlglot import exp

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.search.finder import Search
from catalog.warehouse.store import Warehouse
from mcp_server.admin.learning import learn_files
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Knowledge
from tests.benchmarks.bench import report

# Nearly every query has these, to join the directory and take NCES's population.
ROUTINE = {"unitid", "fips", "pset4flg"}


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def columns_of(sql, version):
    tree = sqlglot.parse_one(sql, read="duckdb")
    tables = [version.tables.get(table.name) for table in tree.find_all(exp.Table)]
    real = {column for table in tables if table for column in table.columns}
    return {column.name.lower() for column in tree.find_all(exp.Column)} & real


def without_dictionaries(settings, shared):
    """The data files alone, with the pack's measures and glossary and the tables' titles gone."""
    folder = settings.home / "files"
    folder.mkdir()
    for path in (shared / "ipeds").glob("*.zip"):
        (folder / path.name).symlink_to(path.resolve())
    ingest_folders(settings, [folder])
    version = Warehouse(settings.home).current()
    datasets = {n: d.model_copy(update={"pack": None}) for n, d in version.datasets.items()}
    tables = {n: t.model_copy(update={"title": n}) for n, t in version.tables.items()}
    return version.model_copy(update={"id": "bare", "datasets": datasets, "tables": tables})


def compare(search, facts, cases, used):
    for name, counts in {
        "columns that the history uses": lambda column: column in used,
        "the same, routine ones aside": lambda column: column in used - ROUTINE,
        "columns that it does not use": lambda column: column not in used,
        "all columns": lambda column: True,
    }.items():
        scores = []
        for known in ((), facts):
            found = [
                column in {hit.name for hit in hits.variables[:5]}
                for question, needed in cases
                for hits in [search.find(question, datasets=["ipeds"], facts=known)]
                for column in needed
                if counts(column)
            ]
            scores.append(100 * sum(found) / len(found))
        report(f"{name} ({len(found)})", f"{scores[0]:.1f}% without, {scores[1]:.1f}% with")


def run(bench):
    shared = bench.shared
    history = lines(shared / "questions" / "published.jsonl")
    settings = ServerSettings(home=bench.scratch)
    version = without_dictionaries(settings, shared)
    script = settings.home / "history.sql"
    script.write_text("".join(f"-- {c['question']}\n{c['sql']};\n\n" for c in history), "utf-8")
    knowledge = Knowledge(Database(settings))
    learn_files(settings, knowledge, [script], None, lambda progress: None)
    cases = [
        (
            " ".join([*case.get("thread", []), case["question"]]),
            columns_of(case["sql"], version),
        )
        for case in lines(shared / "questions" / "reporter.jsonl")
        if case.get("sql")
    ]
    used = {column for case in history for column in columns_of(case["sql"], version)}
    report("questions", len(cases))
    compare(Search(settings, version), knowledge.facts(), cases, used)
