"""Whether a message that mentions nobody is meant for the bot or for a colleague.

When in doubt the bot keeps quiet: a mention always works, and an interruption cannot be undone.
"""

import re

# Dropped from the front of a message before it is judged.
COURTESY = re.compile(
    r"((thanks|thank you|ok|okay|great|good|nice|perfect|no|yes|sorry|oh|hmm|actually|so|also|but"
    r"|now|then|please) )*"
)
REQUEST = re.compile(r"((can|could|would) (you|we|i)|i (meant?|want|need)|i'd like) (please )?")
OPENING = re.compile(
    r"(and|what|what's|which|where|how|by|in|for|from|at|since|among|per|only|just|(the )?same|with"
    r"|without|(ex|in)clud(e|ing)|show|give|get|see|list|rank|chart|plot|graph|compare|break|split"
    r"|sort|adjust|use|make|go back|top|always|never|remember|check this draft|our .+ (is|are))\b"
)
FRAGMENT = re.compile(r"\b((19|20)\d\d|only|instead)$")
# People, their work and their opinions: what colleagues say to each other and not to the data.
TALK = re.compile(
    r"\b(i|i'm|i'll|i've|i'd|my|we|we'll|we're|let's|you|your|you're|he|she|they'll|anyone|someone"
    r"|everyone|folks|guys|think|thoughts|sure|maybe|seems?|looks?|sounds?|wow|lol|haha|huh|thanks"
    r"|interesting|weird|odd|agreed?|story|piece|lede|headline|editor|deadline|quote|call|email"
    r"|meeting|lunch|coffee|today|tonight|tomorrow|monday|tuesday|wednesday|thursday|friday"
    r"|sec|hold on|hang on|idea|question|what a|how (odd|strange))\b"
)
SHORT = 6


def is_for_the_bot(text: str, *, awaiting_reply: bool) -> bool:
    """`awaiting_reply`: the bot's last word in the thread was a question."""
    words = " ".join(re.findall(r"[\w']+", re.sub(r":\w+:", "", text.casefold().replace("’", "'"))))
    rest = _after(COURTESY, f"{words} ")
    request = _after(REQUEST, rest).strip()
    if request.startswith("check this draft"):
        return True
    if not request or TALK.search(request):
        return False
    if awaiting_reply or OPENING.match(request) or rest.startswith("i mean"):
        return True
    is_short = len(request.split()) <= SHORT
    is_remark = re.match(r"(this|that|it|these|those|is|are|was|did|really|right|why)\b", request)
    return is_short and not is_remark and bool(FRAGMENT.search(request) or text.endswith("?"))


def _after(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(text)
    return text[found.end() :] if found else text
