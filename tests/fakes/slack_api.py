"""Slack's Web API, with its tokens, scopes and limits. `slack.py` adds the people who use it."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field

import yaml
from aiohttp import web

from tests.fakes.rosters import SLACK_METHODS, SlackRosters
from tests.fakes.slack_blocks import (
    Invalid,
    check_blocks,
    check_text,
    live_markup,
    need,
    shown,
    walk,
)
from tests.project import ROOT

MANIFEST = yaml.safe_load((ROOT / "deploy/slack-manifest.yaml").read_text())
BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-made-up", "xapp-made-up", "made-up-secret"
TEAM, BOT = "T0NEWSROOM", "U0FACTDESK"

# method: (scope, calls a minute). "{}" stands for the kind of the channel in the call.
METHODS = {
    "agents.sessions.setStatus": ("chat:write", 600),
    "apps.connections.open": (None, 600),
    "assistant.threads.setSuggestedPrompts": ("assistant:write", 600),
    "auth.test": (None, 600),
    "chat.appendStream": ("chat:write", 100),
    "chat.delete": ("chat:write", 50),
    "chat.postMessage": ("chat:write", 300),
    "chat.startStream": ("chat:write", 20),
    "chat.stopStream": ("chat:write", 20),
    "chat.update": ("chat:write", 50),
    "conversations.history": ("{}:history", 50),
    "conversations.info": ("{}:read", 50),
    "conversations.replies": ("{}:history", 50),
    "files.completeUploadExternal": ("files:write", 100),
    "files.getUploadURLExternal": ("files:write", 100),
    "files.info": ("files:read", 100),
    "users.conversations": (None, 50),
    "users.info": ("users:read", 100),
    "views.open": (None, 100),
} | SLACK_METHODS


KINDS = {"public_channel": "channels", "private_channel": "groups", "mpim": "mpim", "im": "im"}


class Error(Exception):
    """An answer with `ok: false`."""


@dataclass
class Message:
    """One of the bot's messages, as it now stands."""

    channel: str
    thread: str
    ts: str
    text: str = ""
    blocks: list = field(default_factory=list)
    streaming: bool = False
    broadcast: bool = False  # shown outside its thread too
    notified: str = ""  # only a new message notifies anyone; an edit does not
    tasks: dict = field(default_factory=dict)  # every step that was streamed, by id

    @property
    def shown(self):
        return shown(self.blocks) or self.text

    @property
    def final(self):
        return not self.streaming and bool(self.text) and not self.text.endswith("Working on it…")

    @property
    def buttons(self):
        return {n["text"]["text"]: n for n in walk(self.blocks) if n.get("type") == "button"}

    @property
    def menu(self):
        """Each entry as the click that choosing it sends."""
        return {
            option["text"]["text"]: _without(menu, ["options"]) | {"selected_option": option}
            for menu in walk(self.blocks)
            if menu.get("type") == "overflow"
            for option in menu["options"]
        }

    @property
    def live_markup(self):
        return live_markup(self.text, self.blocks)

    @property
    def link(self):
        """The address of its one link. Nothing else in it may be live."""
        (markup,) = self.live_markup
        return markup.strip("<>").partition("|")[0]


class SlackApi(SlackRosters):
    def __init__(self, minute=60.0):
        super().__init__()
        self.minute = minute  # the rate limits' window, in seconds; shorten it to hurry a test
        self.scopes = set(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.users = {}
        self.channels = {}
        self.messages = []
        self.first_posts = {}  # by thread, when the bot first posted there
        self.said = []  # people's messages
        self.page_size = 200  # Slack may give fewer than it is asked for
        self.files = {}
        self.views = []
        self.prompts = {}
        self.statuses = {}
        self.calls = []  # (method, arguments, error or None)
        self.faults = defaultdict(list)
        self.chaos = lambda method: None  # may return a fault for any call
        self.file_delay = 0.0  # Slack takes a moment before a new image can be shown
        self.url = None
        self._recent = defaultdict(list)
        self._numbers = itertools.count(1)
        self._last_ts = 0.0

    def fail(self, method, *faults):
        """Spoil the next calls: a status, an error code, or "lost" or "hang" after it is done."""
        self.faults[method].extend(faults)

    def new_ts(self):
        self._last_ts = max(time.time(), self._last_ts + 0.00001)
        return f"{self._last_ts:.6f}"

    async def handle(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        args = {**request.query, **(await request.json() if is_json else await request.post())}
        fault = self.faults[method].pop(0) if self.faults[method] else self.chaos(method)
        if fault == 429 or self._over_limit(method):
            return self._answer(method, args, {"error": "ratelimited"}, 429)
        if isinstance(fault, int):
            self.calls.append((method, args, fault))
            return web.Response(status=fault, text="<html>Down</html>", content_type="text/html")
        if fault not in (None, "lost", "hang"):
            return self._answer(method, args, {"error": fault})
        response = self._answer(method, args, self._run(method, args, request.headers))
        if fault == "hang":
            await asyncio.Event().wait()
        if fault == "lost":
            request.transport.abort()
        return response

    async def handle_upload(self, request):
        self.files[request.match_info["id"]]["bytes"] = await request.read()
        return web.Response(text="OK")

    def _answer(self, method, args, body, status=200):
        self.calls.append((method, args, body.get("error")))
        headers = {"x-oauth-scopes": ",".join(sorted(self.scopes)), "Retry-After": "1"}
        return web.json_response({"ok": "error" not in body} | body, status=status, headers=headers)

    def _over_limit(self, method):
        recent = [at for at in self._recent[method] if at > time.monotonic() - self.minute]
        over = method in METHODS and len(recent) >= METHODS[method][1]
        self._recent[method] = recent if over else [*recent, time.monotonic()]
        return over

    def _run(self, method, args, headers):
        try:
            self._authorize(method, args, headers)
            return getattr(self, method.replace(".", "_"))(args) or {}
        except Error as error:
            return {"error": str(error)}
        except Invalid as error:
            return {"error": "invalid_blocks", "errors": [str(error)]}
        except KeyError as error:
            return {"error": "invalid_arguments", "errors": [f"missing {error}"]}

    def _authorize(self, method, args, headers):
        _require(method in METHODS, "unknown_method")
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        _require(headers.get("Authorization") == f"Bearer {token}", "invalid_auth")
        scope = METHODS[method][0]
        if scope and "{}" in scope:
            scope = scope.format(self._channel(args["channel"])["kind"])
        _require(scope is None or scope in self.scopes, "missing_scope")

    def _channel(self, id):
        _require(id in self.channels, "channel_not_found")
        return self.channels[id]

    def _message(self, args):
        found = [m for m in self.messages if (m.channel, m.ts) == (args["channel"], args["ts"])]
        _require(found, "message_not_found")
        return found[0]

    def _new_message(self, channel, thread, **fields):
        _require(self._channel(channel)["is_member"], "not_in_channel")
        ts = self.new_ts()
        self.messages.append(Message(channel, thread or ts, ts, **fields))
        self.first_posts.setdefault((channel, thread or ts), time.perf_counter())
        return {"channel": channel, "ts": ts}

    def _content(self, args, text_limit):
        blocks = args.get("blocks", [])
        ready = [
            id for id, file in self.files.items() if file.get("ready", 1e99) <= time.monotonic()
        ]
        check_blocks(blocks, ready)
        _require(args.get("text") or blocks, "no_text")
        _require(len(args["text"]) <= text_limit, "msg_too_long")
        return {"text": args["text"], "blocks": blocks}

    def auth_test(self, args):
        return {"team_id": TEAM, "team": "The Newsroom", "user_id": BOT, "bot_id": "B0FACTDESK"}

    def apps_connections_open(self, args):
        return {"url": f"{self.url.replace('http', 'ws')}/socket"}

    def users_info(self, args):
        _require(args["user"] in self.users, "user_not_found")
        user = self.users[args["user"]]
        hidden = () if "users:read.email" in self.scopes else ("email",)
        return {"user": user | {"profile": _without(user["profile"], hidden)}}

    def conversations_info(self, args):
        return {"channel": _without(self._channel(args["channel"]), ["kind"])}

    def users_conversations(self, args):
        kinds = [KINDS[name] for name in args.get("types", "public_channel").split(",")]
        _require(all(f"{kind}:read" in self.scopes for kind in kinds), "missing_scope")
        joined = [c for c in self.channels_of(args.get("user")) if c["kind"] in kinds]
        return self._page("channels", [_without(c, ["kind", "is_member"]) for c in joined], args)

    def conversations_history(self, args):
        """The newest first, and no replies."""
        everything = self._all_in(args["channel"])
        latest = {m["thread_ts"]: m["ts"] for m in everything if _is_a_reply(m)}
        firsts = [
            m
            | ({"thread_ts": m["ts"], "latest_reply": latest[m["ts"]]} if m["ts"] in latest else {})
            for m in everything[::-1]
            if not _is_a_reply(m) and float(m["ts"]) > float(args.get("oldest", 0))
        ]
        return self._page("messages", firsts, args)

    def conversations_replies(self, args):
        """The first message comes whatever its age."""
        oldest = float(args.get("oldest", 0))
        messages = [
            m
            for m in self._all_in(args["channel"])
            if m["ts"] == args["ts"]
            or (m.get("thread_ts") == args["ts"] and float(m["ts"]) > oldest)
        ]
        return self._page("messages", messages, args)

    def _all_in(self, channel):
        own = [
            {"user": BOT, "bot_id": "B0FACTDESK", "ts": m.ts, "thread_ts": m.thread}
            | {"text": m.text, "blocks": m.blocks}
            | ({"streaming_state": "in_progress"} if m.streaming else {})
            for m in self.messages
            if m.channel == channel
        ]
        said = [_without(m, ["channel"]) for m in self.said if m["channel"] == channel]
        return sorted(own + said, key=lambda message: message["ts"])

    def _page(self, name, entries, args):
        start = int(args.get("cursor") or 0)
        end = start + min(int(args.get("limit", 100)), self.page_size)
        cursor = str(end) if end < len(entries) else ""
        return {name: entries[start:end], "response_metadata": {"next_cursor": cursor}}

    def chat_postMessage(self, args):  # noqa: N802
        channel = "D" + args["channel"][1:] if args["channel"] in self.users else args["channel"]
        content, thread = self._content(args, 40_000), args.get("thread_ts")
        heard = {"notified": content["text"], "broadcast": bool(args.get("reply_broadcast"))}
        posted = self._new_message(channel, thread, **content, **heard)
        for image in _images(content["blocks"]):  # chat.update takes these too, but shares none
            self.files[image]["shares"].append((channel, thread))
        return posted

    def chat_delete(self, args):
        self.messages.remove(self._message(args))

    def chat_update(self, args):
        message = self._message(args)
        _require(not message.streaming, "streaming_state_conflict")
        vars(message).update(self._content(args, 4000))
        return {"ts": message.ts}

    def chat_startStream(self, args):  # noqa: N802
        if self._channel(args["channel"])["kind"] != "im":
            _require("recipient_user_id" in args, "missing_recipient_user_id")
            _require("recipient_team_id" in args, "missing_recipient_team_id")
        tasks = _tasks(args)
        return self._new_message(args["channel"], args["thread_ts"], streaming=True, tasks=tasks)

    def chat_appendStream(self, args):  # noqa: N802
        message = self._message(args)
        _require(message.streaming, "message_not_in_streaming_state")
        message.tasks |= _tasks(args)

    def chat_stopStream(self, args):  # noqa: N802
        self.chat_appendStream(args)
        self._message(args).streaming = False

    def agents_sessions_setStatus(self, args):  # noqa: N802
        _require(args["status"] in ("processing", "active", "suspended", "closed"), "bad_status")
        _require(len(args.get("title", "")) <= 200, "invalid_arguments")
        self.statuses[args["channel_id"], args["thread_ts"]] = args["status"]

    def assistant_threads_setSuggestedPrompts(self, args):  # noqa: N802
        _require(0 < len(args["prompts"]) <= 4, "invalid_arguments")
        self.prompts[args["channel_id"]] = [(p["title"], p["message"]) for p in args["prompts"]]

    def files_getUploadURLExternal(self, args):  # noqa: N802
        _require(int(args["length"]) > 0 and len(args.get("alt_txt", "")) <= 1000, "bad_file")
        id = f"F{next(self._numbers):08}"
        self.files[id] = {"name": args["filename"], "shares": []}
        return {"file_id": id, "upload_url": f"{self.url}/upload/{id}"}

    def files_completeUploadExternal(self, args):  # noqa: N802
        files = json.loads(args["files"])
        for file in files:
            _require("bytes" in self.files[file["id"]], "file_not_found")
            _require("ready" not in self.files[file["id"]], "file_not_found")  # only once
            self.files[file["id"]]["ready"] = time.monotonic() + self.file_delay
            if channel := args.get("channel_id"):
                self.files[file["id"]]["shares"].append((channel, args.get("thread_ts")))
        return {"files": files}

    def files_info(self, args):
        _require(args["file"] in self.files, "file_not_found")
        file = self.files[args["file"]]
        shares = {"public": dict.fromkeys(channel for channel, _ in file["shares"])}
        return {"file": _without(file, ["bytes"]) | {"shares": shares if file["shares"] else {}}}

    def pictures(self, message):
        """The bytes of each, or None where a reader would see "file not found"."""
        files = [self.files[id] for id in _images(message.blocks)]
        where = (message.channel, message.thread)
        return [file["bytes"] if where in file["shares"] else None for file in files]

    def views_open(self, args):
        view = args["view"]
        _require(time.time() - float(args["trigger_id"]) < 3, "expired_trigger_id")
        for part in ("title", "submit"):
            check_text(view[part], 24, ["plain_text"])
        need(len(view["private_metadata"]) <= 3000, "private_metadata is too long")
        check_blocks(view["blocks"])
        self.views.append(view)


def _require(condition, code):
    if not condition:
        raise Error(code)


def _without(mapping, keys):
    return {key: value for key, value in mapping.items() if key not in keys}


def _is_a_reply(message):
    return message.get("thread_ts", message["ts"]) != message["ts"]


def _images(blocks):
    return [block["slack_file"]["id"] for block in blocks if block["type"] == "image"]


def _tasks(args):
    chunks = args.get("chunks", [])
    _require(all(0 < len(chunk["title"]) <= 256 for chunk in chunks), "invalid_chunks")
    tasks = {chunk["id"]: chunk for chunk in chunks if chunk["type"] == "task_update"}
    statuses = ("pending", "in_progress", "complete", "error")
    _require(all(task["status"] in statuses for task in tasks.values()), "invalid_chunks")
    return tasks
