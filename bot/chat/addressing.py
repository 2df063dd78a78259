"""Whether a message that mentions nobody is meant for the bot or for a colleague.

When in doubt the bot keeps quiet: a mention always works, and an interruption cannot be undone.
"""

import re

from bot.handlers.offers import asks_for_preferences, folded, is_yes_or_no
from mcp_server.types import Answer

# Dropped from the front of a message before it is judged.
COURTESY = re.compile(
    r"((thanks|thank you|ok|okay|great|good|nice|perfect|no|yes|sorry|oh|hmm|actually|so|also|but"
    r"|now|then|please) )*"
)
NAMED = re.compile(r"factdesk |check this draft |help $|i meant |(what \w+ )?do you have (data|$)")
REQUEST = re.compile(r"((can|could|would) (you|we|i)|i (want|need)|i'd like( to)?) (please )?")
OPENING = re.compile(
    r"(and|what|what's|which|where|how|by|in|for|from|at|since|among|per|only|just|(the )?same|with"
    r"|without|(ex|in)clud(e|ing)|show|give|tell|get|list|rank|chart|plot|graph|compare|break|split"
    r"|sort|adjust|use|make|go back|top|always|never|remember|our .+ (is|are))\b"
)
SCOPE = re.compile(r"\b((19|20)\d\d|only|instead)\b|\w (in|at|by|for|per|among|across|vs) \w")
# People, their work and their opinions: what colleagues say to each other and not to the data.
TALK = re.compile(
    r"\b(i|i'm|i'll|i've|i'd|my|we|we'll|we're|let's|you|your|you're|he|she|they'll|anyone|someone"
    r"|everyone|folks|guys|think|thoughts|sure|maybe|seems?|looks?|sounds?|wow|lol|haha|huh|thanks"
    r"|interesting|weird|odd|agreed?|story|piece|lede|headline|editor|deadline|quote|call|email"
    r"|meeting|lunch|coffee|today|tonight|tomorrow|monday|tuesday|wednesday|thursday|friday"
    r"|sec|hold on|hang on|idea|question|what a|how (odd|strange))\b"
)
# A follow-up that is no request is a bare phrase. A remark has a verb, or points at something.
REMARK = re.compile(
    r"\b(this|that|it|these|those|they|there|here|is|are|was|were|be|did|does|has|had|will|should"
    r"|would|could|really|right|why|back|done|\w+'\w+)\b"
)


def is_addressed(text: str, last: Answer | None) -> bool:
    """By its words alone, for when there is no model to ask."""
    awaiting_reply = last is not None and last.status == "clarify"
    return is_invited(text, last) or is_for_the_bot(text, awaiting_reply=awaiting_reply)


def is_invited(text: str, last: Answer | None) -> bool:
    """`last` is the bot's last word in the thread. Whatever that invited is meant for the bot."""
    invited = [*last.options, *last.alternatives] if last else []
    awaiting_reply = last is not None and last.status == "clarify"
    return (
        folded(text) in map(folded, invited)
        or (awaiting_reply and is_yes_or_no(text))
        or asks_for_preferences(text)
    )


def is_for_the_bot(text: str, *, awaiting_reply: bool) -> bool:
    """`awaiting_reply`: the bot's last word in the thread was a question."""
    words = re.findall(r"[\w']+", text.casefold().replace("’", "'"))
    rest = _after(COURTESY, " ".join([*words, ""]))
    if NAMED.match(rest):
        return True
    request = _after(REQUEST, rest).strip()
    if not request or TALK.search(request):
        return False
    if awaiting_reply or OPENING.match(request):
        return True
    return not REMARK.search(request) and bool(SCOPE.search(request) or text.endswith("?"))


def _after(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(text)
    return text[found.end() :] if found else text
