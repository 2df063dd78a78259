"""A second call to the model, which sees a proof and nothing of how its copy came to be written."""

import logging
from importlib.resources import files

from anthropic.types import MessageParam, ToolParam
from fastmcp.utilities.json_schema import compress_schema
from pydantic import ValidationError

from bot.agent.claude import Claude
from bot.agent.errors import NoModel
from mcp_server.types import Marks, Usage

log = logging.getLogger(__name__)

INSTRUCTIONS = (files(__package__) / "proofreader.md").read_text(encoding="utf-8")
MARK_PROOF: ToolParam = {
    "name": "mark_proof",
    "description": "Hands in your marks. Any list may be empty.",
    "input_schema": compress_schema(Marks.model_json_schema(), prune_titles=True, dereference=True),
}


async def read_proof(claude: Claude, usage: Usage, proof: str) -> Marks | None:
    messages: list[MessageParam] = [{"role": "user", "content": proof}]
    try:
        reply = await claude.reply(INSTRUCTIONS, messages, usage, [MARK_PROOF])
        # A reply that was cut off may end in half of its marks.
        calls = [each for each in reply.content if each.type == "tool_use"]
        if reply.stop_reason == "tool_use" and len(calls) == 1:
            return Marks.model_validate(calls[0].input)
        cause = f"Its reply ended with {reply.stop_reason}."
    except NoModel as error:
        cause = str(error)
    except ValidationError:
        cause = "Its marks were malformed."
    log.warning("Words were checked by rules, for want of a proofreader. %s", cause)
    return None
