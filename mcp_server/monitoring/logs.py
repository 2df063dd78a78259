"""A server's log: one JSON object a line, with nothing that anyone asked and no secret.

A question can turn up in any library's message and in any exception's, so neither is written.
What is written instead, the kind of error and the code that it passed through, finds the fault.
"""

import json
import linecache
import logging
import os
import sys
import traceback
from datetime import UTC, datetime
from pathlib import Path

from opentelemetry import trace
from pydantic import BaseModel, SecretStr

from catalog.errors import Refusal

OURS = ("bot", "catalog", "mcp_server")
OUR_CODE = tuple(str(Path(__file__).parents[2] / name) + os.sep for name in OURS)
WITHHELD = "[withheld]"


def log_as_json(settings: BaseModel, level: int = logging.INFO) -> None:
    """Send every logger's records, and Python's warnings, through the one formatter."""
    import fastmcp

    fastmcp.settings.log_enabled = False
    for logger in list(logging.root.manager.loggerDict.values()):
        if isinstance(logger, logging.Logger):
            logger.handlers, logger.propagate = [], True
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines(settings))
    handler.addFilter(lambda record: _is_ours(record) or record.levelno >= logging.WARNING)
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # or a record that cannot be formatted is printed whole
    sys.excepthook = lambda _, error, __: logging.critical("Stopped by a fault", exc_info=error)
    for name in OURS:
        logging.getLogger(name).setLevel(level)


class JsonLines(logging.Formatter):
    """A record's `extra={"fields": {...}}` become keys of its line."""

    def __init__(self, settings: BaseModel) -> None:
        super().__init__()
        self.secrets = [v.get_secret_value() for _, v in settings if isinstance(v, SecretStr)]

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._without_secrets(_message(record)),
        } | getattr(record, "fields", {})
        if (span := trace.get_current_span().get_span_context()).is_valid:
            line["otel_trace_id"] = trace.format_trace_id(span.trace_id)
        if record.exc_info and (error := record.exc_info[1]):
            line["errors"] = [
                {"error": self._without_secrets(_describe(each)), "stack": _stack(each)}
                for each in _chain(error)
            ]
        return json.dumps(line)

    def _without_secrets(self, text: str) -> str:
        for secret in filter(None, self.secrets):
            text = text.replace(secret, WITHHELD)
        return text


def _is_ours(record: logging.LogRecord) -> bool:
    """By where the call is, since a library may have been handed one of our loggers."""
    return record.pathname.startswith(OUR_CODE)


def _message(record: logging.LogRecord) -> str:
    template = str(record.msg)
    if _is_ours(record):
        values = [_describe(v) if isinstance(v, BaseException) else v for v in record.args or ()]
        return template % tuple(values) if values else template
    # Text that stands in the library's source can hold nobody's words.
    if template in "".join(linecache.getlines(record.pathname)):
        return template
    return f"{WITHHELD} from {record.filename}:{record.lineno}"


def _describe(error: BaseException) -> str:
    """Our own errors are worded for the operator, but a refusal quotes the request."""
    kind = type(error)
    if kind.__module__.partition(".")[0] in OURS and not isinstance(error, Refusal):
        return f"{kind.__name__}: {error}"
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return f"{kind.__name__}: {os.strerror(error.errno)}"
    return kind.__name__


def _chain(error: BaseException) -> list[BaseException]:
    """An error, what caused it, and the members of any group among those."""
    found = [error]
    for each in found:
        behind = [each.__cause__ or each.__context__, *getattr(each, "exceptions", ())]
        found += [other for other in behind if other is not None and other not in found]
    return found


def _stack(error: BaseException) -> list[str]:
    return [f"{f.filename}:{f.lineno} {f.name}" for f in traceback.extract_tb(error.__traceback__)]
