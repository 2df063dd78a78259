"""Words that do another's job: "give" only asks, "drop" leaves out, "fall" may be no season."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.said import topic
from catalog.reader.sentence import Sentence

SPLITTING = ("split", "each", "versus")
NOUNS = ("dimension", "entities")


def read_commands(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "give the total" and "break down enrollment by state"."""
    first = sentence.edge.next("and", "again", "filler")
    for verb in sentence:
        if verb is not first and not verb.words[0].set_off:
            continue
        by = next((each for each in verb.following() if each.kind == "by"), None)
        splits = verb.kind in SPLITTING and verb.key[-1] != "by" and verb.key[0] != "vs"
        states = verb.key == ("state",) and verb.after.key[:1] in (("the",), ("how",))
        splits = splits and by is not None and by.next("filler").key in lexicon.dimensions
        if verb.key == ("give",) or states or splits:
            verb.remove()
            if by and by.before.key == ("down",):
                by.before.remove()


def read_articles(sentence: Sentence, lexicon: Lexicon) -> None:
    """To ask how much "a student" gets is to ask for an average."""
    for how_much in sentence.meaning("amount"):
        article = how_much.after.after
        one = article.key in (("a",), ("an",)) and article.after.kind == "word"
        if how_much.key == ("how", "much") and how_much.after.kind in ("be", "did") and one:
            how_much.insert(topic("average", article.mention.words))


def read_edits(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in the follow-ups "drop the for-profits" and "add Ohio to that"."""
    first, last = sentence.edge.next("and", "again"), sentence.edge.before
    if first.key in (("minus",), ("drop",)) and first.after.is_filter:
        first.become("not")
    if first.key == ("count",) and last.key == ("too",):
        first.become("including")
    first = sentence.edge.after
    if first.key in (("add",), ("plus",)) and first.after.is_filter:
        first.become("versus")
        if last.key in (("that",), ("it",)) and last.before.kind == "to":
            last.become("option", pooled="true")
    elif first.key == ("plus",) and first.after.is_topic:
        first.reject()


def read_stand_ins(sentence: Sentence, lexicon: Lexicon) -> None:
    for versus in sentence.each("versus"):  # "how many more in 2021 vs 2019"
        if any(each.kind in ("more", "fewer") for each in versus.preceding()):
            versus.become("than")
    for fall in sentence.meaning("fall"):  # "saw it fall more than 10%"
        if fall.key == ("fall",) and fall.after.kind == "bound" and not fall.after.paused:
            fall.become("option", change="down")
    for pooled in sentence.meaning("pooled"):  # "in all fields"
        if pooled.key == ("in", "all") and not pooled.after.paused and pooled.after.kind in NOUNS:
            pooled.become("all")
