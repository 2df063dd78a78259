"""Anthropic's Messages API on loopback: it plays a script, and rejects what the real one does."""

import hashlib
import json
import re
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "made-up-key"
MODEL = "claude-sonnet-5-6"
WITHOUT_EFFORT = "claude-haiku-4-5"
NO_CREDIT = "Your credit balance is too low to access the Anthropic API."
REMOVED = ("temperature", "top_p", "top_k")
_ids = count(1)


def call(name, **arguments):
    return {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name, "input": arguments}


def text(words):
    return {"type": "text", "text": words}


def turn(*blocks, stop=None):
    """One reply of the model."""
    calls = any(block["type"] == "tool_use" for block in blocks)
    return {"content": list(blocks), "stop_reason": stop or ("tool_use" if calls else "end_turn")}


def marks(faults=(), claims=(), names=()):
    """A proofreader's reply. Each fault is its words and why, and each claim its words and SQL."""
    faults = [{"words": words, "why": why} for words, why in faults]
    claims = [{"words": words, "sql": sql} for words, sql in claims]
    return turn(call("mark_proof", faults=faults, claims=claims, names=list(names)))


def last_results(request):
    """The texts of the tool results that a request ends with."""
    content = request["messages"][-1]["content"]
    return [] if isinstance(content, str) else [block["content"] for block in content]


def section(request, tag):
    """A part of the briefing that opens the conversation."""
    found = re.search(f"<{tag}>\n(.*?)\n</{tag}>", request["messages"][0]["content"], re.DOTALL)
    return found[1] if found else ""


def follow_the_reading(request):
    """For any number of turns: answer as the catalog reads the message, ask or decline."""
    if section(request, "new_message"):
        return turn(text("YES"))
    if ready := section(request, "already_run"):
        return turn(call("submit_answer", text=json.loads(ready.splitlines()[1])["sentence"]))
    if section(request, "relevant_turns") and not request["messages"][1:]:
        return turn(call("search_catalog", query=section(request, "message")))
    for found in map(json.loads, last_results(request) if not request["messages"][3:] else ()):
        if (reading := found["reading"]).get("request") and not reading.get("unexplained"):
            return turn(call("query_measure", **reading["request"], final=True))
    if (names := re.findall(r"^\d+ = (.*) \(", section(request, "found"), re.MULTILINE))[1:]:
        return turn(call("submit_answer", status="clarify", text="Which one?", options=names[:4]))
    return turn(call("submit_answer", status="declined", text="That is not loaded."))


class FakeClaude:
    """A step of the script is a reply, an HTTP status, or a function from the request to either.

    When the script runs out, `otherwise` answers. Tokens are counted as four characters each.
    Proofs have a script of their own, `marking`, and are turned down when it runs out.
    Without `credit`, models are still described. A `gateway` passes on messages and nothing else.
    """

    def __init__(self, *script, otherwise=None, marking=(), credit=True, gateway=False):
        self.credit = credit
        self.gateway = gateway
        self.script = list(script)
        self.otherwise = otherwise
        self.marking = list(marking)
        self.proofs = []
        self.requests = []
        self.rejections = []
        self._prefixes = set()

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_post("/v1/messages", self._messages)
        if not self.gateway:
            app.router.add_get("/v1/models/{id}", self._model)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.url = str(self._server.make_url("")).rstrip("/")
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    @property
    def settings(self):
        return {"model": MODEL, "anthropic_api_key": KEY, "anthropic_base_url": self.url}

    @property
    def environment(self):
        return {"FACTDESK_MODEL": MODEL, "ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": self.url}

    async def _model(self, http):
        model = http.match_info["id"]
        if (refusal := _refusal(http, model)) is not None:
            return refusal
        support = {"supported": model != WITHOUT_EFFORT}
        effort = support | dict.fromkeys(("low", "medium", "high", "max"), support)
        return web.json_response({"id": model, "type": "model", "capabilities": {"effort": effort}})

    async def _messages(self, http):
        request = await http.json()
        if (refusal := _refusal(http, request["model"])) is not None:
            return refusal
        if not self.credit:
            return _error(400, NO_CREDIT)
        if fault := next(_faults(request), None):
            self.rejections.append(fault)
            return _error(400, fault)
        if [tool["name"] for tool in request.get("tools", [])] == ["mark_proof"]:
            self.proofs.append(request)
            step = self.marking.pop(0) if self.marking else None
        else:
            self.requests.append(request)
            step = self.script.pop(0) if self.script else self.otherwise
        step = step(request) if callable(step) else step
        if step is None or isinstance(step, int):
            return _error(step or 400, "scripted")
        return web.json_response(self._message(request, step))

    def _message(self, request, step):
        thinking = {"type": "thinking", "thinking": "", "signature": _signature(request, None)}
        prefix = json.dumps([request.get("tools"), request["system"]])
        cache = "read" if prefix in self._prefixes else "creation"
        usage = {"input_tokens": len(json.dumps(request["messages"])) // 4, "output_tokens": 50}
        if "cache_control" in request["system"][-1]:
            self._prefixes.add(prefix)
            usage[f"cache_{cache}_input_tokens"] = len(prefix) // 4
        else:
            usage["input_tokens"] += len(prefix) // 4
        return step | {
            "id": f"msg_{next(_ids)}",
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": [thinking, *step["content"]],
            "usage": usage,
        }


def _refusal(http, model):
    if KEY not in (http.headers.get("x-api-key"), http.headers.get("authorization", "")[7:]):
        return _error(401, "invalid x-api-key")
    return None if model in (MODEL, WITHOUT_EFFORT) else _error(404, f"model: {model}")


def _error(status, message):
    kind = "invalid_request_error" if status == 400 else "api_error"
    body = {"type": "error", "error": {"type": kind, "message": message}}
    return web.json_response(body, status=status, headers={"retry-after-ms": "5"})


def _signature(request, end):
    before = [request.get("tools"), request["system"], request["messages"][:end]]
    return hashlib.sha256(json.dumps(before, sort_keys=True).encode()).hexdigest()


def _faults(request):
    yield from (f"{name} is not supported" for name in REMOVED if name in request)
    if request["model"] == WITHOUT_EFFORT and "effort" in request.get("output_config", {}):
        yield "This model does not support the effort parameter."
    if request.get("tool_choice", {}).get("type") in ("any", "tool"):
        yield "forced tool_choice is not supported"
    if request.get("thinking", {}).get("type") in ("enabled", "disabled"):
        yield "thinking can be neither budgeted nor disabled"
    for tool in request.get("tools", []):
        schema = tool["input_schema"]
        if schema.get("type") != "object" or {"oneOf", "anyOf", "allOf"} & set(schema):
            yield f"{tool['name']}: input_schema must be a plain object"
    messages = request["messages"]
    if messages[-1]["role"] == "assistant":
        yield "assistant prefill is not supported"
    for n, message in enumerate(messages):
        if not message["content"]:
            yield f"messages.{n}: content is empty"
        if message["role"] == "assistant":
            yield from _assistant_faults(request, n)


def _assistant_faults(request, n):
    messages = request["messages"]
    signatures = [block["signature"] for block in _blocks(messages[n], "thinking")]
    if signatures != [_signature(request, n)]:
        yield f"messages.{n}: the thinking block is missing, or what came before it has changed"
    asked = {block["id"] for block in _blocks(messages[n], "tool_use")}
    results = [b for later in messages[n + 1 : n + 2] for b in _blocks(later, "tool_result")]
    if asked != {block["tool_use_id"] for block in results}:
        yield f"messages.{n}: each tool_use needs its tool_result in the next message"


def _blocks(message, kind):
    content = message["content"]
    return [] if isinstance(content, str) else [b for b in content if b["type"] == kind]
