"""Verbs that only ask: "give the total", "break down enrollment by state"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Sentence

SPLITTING = ("split", "each", "versus")


def read_commands(sentence: Sentence, lexicon: Lexicon) -> None:
    first = sentence.edge.next("and", "again", "filler")
    for verb in sentence:
        if verb is not first and not verb.words[0].set_off:
            continue
        by = next((each for each in verb.following() if each.kind == "by"), None)
        splits = verb.kind in SPLITTING and verb.key[-1] != "by" and verb.key[0] != "vs"
        states = verb.key == ("state",) and verb.after.key[:1] in (("the",), ("how",))
        if (
            verb.key == ("give",)
            or states
            or (splits and by and by.next("filler").key in lexicon.dimensions)
        ):
            verb.remove()
            if by and by.before.key == ("down",):
                by.before.remove()
