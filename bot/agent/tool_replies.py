"""What the tools return, in few words for a model. Its turn pays again for each at every call."""

import json
from textwrap import shorten
from typing import Any

from mcp_server.types import Outcome, Result

ROWS = 12
MANY_ROWS = 5  # are shown of a result that has more than fit a table, since it is a means
TABLE = 60
VARIABLES, CODES, TERMS = 4, 4, 2
LONGEST_PLAN, LONGEST_DEFINITION, LONGEST_CELL = 700, 600, 200


def of_result(result: Result, *, in_full: bool = False) -> str:
    most = None if in_full else ROWS if result.row_count <= TABLE else MANY_ROWS
    rows = [
        [_cell(cell, column.labels) for cell, column in zip(row, result.columns, strict=True)]
        for row in result.rows[:most]
    ]
    digest = _outline(result.name, result) | {
        "rows": rows,
        "sentence": result.sentence,
        "assumptions": result.assumptions,
        "warnings": [each.message for each in result.findings if each.severity != "note"],
        "unsettled": [c.name for c in result.columns if c.meaning and not c.meaning.settled],
        "sql": in_full and result.sql,
    }
    return _compact({key: value for key, value in digest.items() if value or key == "rows"})


def of_plan(name: str, content: dict[str, Any]) -> str:
    """An earlier result: how to cite it, and how it was asked for."""
    arguments = _compact({key: value for key, value in content["arguments"].items() if value})
    outline = _compact(_outline(name, Outcome.model_validate(content["outcome"])))
    return f"{outline} from {content['tool']} {arguments[:LONGEST_PLAN]}"


def of_hits(found: dict[str, Any], *, names_only: bool = False) -> str:
    """Of a search, what the list of measures and dimensions does not have already."""
    lines = [f"{e['id']} = {e['name']} ({e['place']})" for e in found.get("entities", [])]
    own_terms = [each for each in found.get("glossary", []) if each.get("credit")]
    lines += [f"Newsroom term {t['term']}: {t['definition']}" for t in own_terms[:TERMS]]
    lines += [
        f"Newsroom {each['kind']}: {each['name']}. {each.get('text', '')} {each.get('sql', '')}"
        for each in found.get("knowledge", [])[:TERMS]
    ]
    if not names_only:
        lines += [
            f"{each['table']}.{each['variable']} = {each['code']}: {each['label']}"
            for each in found.get("codes", [])[:CODES]
        ]
        lines += [
            f"{each['table']}.{each['name']}{' (coded)' * bool(each.get('coded'))}: {each['title']}"
            for each in found.get("variables", [])[:VARIABLES]
        ]
    return "\n".join(line.strip() for line in lines)


def of_lookup(text: str) -> str:
    """A search or a list of codes, without what the outline has, and with short definitions."""

    def brief(record: dict[str, Any]) -> dict[str, Any]:
        record.pop("choices", None)
        if isinstance(definition := record.get("definition"), str):
            record["definition"] = shorten(definition, LONGEST_DEFINITION, placeholder="…")
        return record

    return _compact(json.loads(text, object_hook=brief))


def _outline(name: str, outcome: Outcome) -> dict[str, Any]:
    columns = [column.name for column in outcome.columns]
    return {"name": name, "columns": columns, "row_count": outcome.row_count}


def _cell(cell: object, labels: dict[str, str]) -> object:
    if isinstance(cell, float):
        return float(f"{cell:.6g}") if abs(cell) < 1e5 else round(cell)
    return labels.get(str(cell), cell[:LONGEST_CELL] if isinstance(cell, str) else cell)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
