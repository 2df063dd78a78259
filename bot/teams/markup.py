"""What a person typed, from the markup in which Teams sends it."""

from html.parser import HTMLParser

SCHEMA = "http://schema.skype.com/"
UNSAID = {"at", "s", "strike", "del"}
LINES = {"p", "div", "br", "li", "tr", "blockquote", "pre", "h1", "h2", "h3"}
GAPS = {"td", "th", "img", "emoji", "quoted", "attachment"}
STYLES = {"a", "b", "i", "u", "em", "strong", "span", "code", "ul", "ol", "table", "tbody", "hr"}
UNPAIRED = {"br", "img", "hr"}


class Markup(HTMLParser):
    """A quoted message is left out. A forwarded one is kept apart from the sender's own words."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.mentions_someone = self.has_a_file = False
        self._words: dict[str, list[str]] = {"own": [], "forwarded": [], "unsaid": []}
        self._open = [("", "own")]  # each tag, with whose its words are
        self.feed(markup.replace("&nbsp;", " "))
        self.close()

    @property
    def text(self) -> str:
        return "".join(self._words["own"]).strip()

    @property
    def forwarded(self) -> str:
        return "".join(self._words["forwarded"]).strip()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in UNSAID | LINES | GAPS | STYLES:  # someone typed "<Texas>"
            self.handle_data(self.get_starttag_text() or "")
            return
        kind, whose = (dict(attrs).get("itemtype") or "").removeprefix(SCHEMA), self._open[-1][1]
        self.mentions_someone |= whose == "own" and (tag == "at" or kind == "Mention")
        self.has_a_file |= tag == "attachment"
        if tag in UNSAID or kind in ("Mention", "Reply"):
            whose = "unsaid"
        elif kind == "Forward" and whose == "own":
            whose = "forwarded"
        self.handle_data("\n" if tag in LINES else " " * (tag in GAPS))
        if tag not in UNPAIRED:
            self._open.append((tag, whose))

    def handle_endtag(self, tag: str) -> None:
        while any(tag == each for each, _ in self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data: str) -> None:
        self._words[self._open[-1][1]].append(data)
