"""The MCP App view, in which a client shows an answer without its own model retyping it."""

from functools import cache
from importlib.resources import files

URI = "ui://factdesk/answer.html"


@cache
def page() -> str:
    # One document that fetches nothing. The host hands it each reply.
    parts = {
        name: files(__name__).joinpath(name).read_text("utf-8")
        for name in ("view.html", "view.css", "host.js", "view.js")
    }
    script = parts["host.js"] + parts["view.js"]
    return (
        parts["view.html"].replace("/* style */", parts["view.css"]).replace("/* script */", script)
    )
