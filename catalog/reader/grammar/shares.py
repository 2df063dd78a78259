"""In "the share of X that are Y", which filters make the part."""

from itertools import dropwhile, takewhile

from catalog.reader.grammar.nouns import is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence

LINKS = ("be", "have", "that", "who", "did")
PASSED = (*PREPOSITIONS, *LINKS, "not", "period", "those", "only")


def read_shares(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "likely" part gives way to a measure that is itself a share, such as a yield."""
    for share in sentence.meaning("share")[:1]:
        parts, role = predicate(share, lexicon)
        if not parts:
            parts, role = subject(share, lexicon) or beside(share, lexicon), "part"
        for part in parts:
            part.mention.role = role
        if not parts and share.before.kind == "which" and share.after.kind == "of":
            for whole in filters_from(list(share.after.following()), lexicon):
                whole.mention.role = "whole"  # "what percent of women go to college"


def predicate(share: Phrase, lexicon: Lexicon) -> tuple[list[Phrase], str]:
    """What follows the main verb. One after "who" is the main verb only if there is no other."""
    general = lexicon.vocabulary.general
    verbs = [
        each for each in share.following() if each.kind in LINKS or is_verb(each, share, general)
    ]
    main = [
        each
        for each in verbs
        if each.kind in ("be", "have") and each.before.kind not in ("that", "who")
    ]
    for verb in [*main, *reversed(verbs)]:
        rest = list(
            dropwhile(lambda each: each.kind in PASSED or each.means(*general), verb.following())
        )
        passed = [verb, *(each for each in verb.following() if each not in rest)]
        if parts := filters_from(rest, lexicon):
            # "What share of applicants did Yale admit" is a rate; "of grants did Yale get" is not.
            rate = verb.kind == "did" and share.next("of", "all").is_topic
            acts = rate or any(each.is_topic for each in passed)
            return parts, "likely" if acts else "part"
        if verb in main and rest and rest[0].is_topic:
            break
    return [], ""


def is_verb(phrase: Phrase, share: Phrase, general: list[str]) -> bool:
    first = phrase.before is share or phrase.before.kind == "of"
    return phrase.means(*general) and not phrase.means("students") and not first


def filters_from(phrases: list[Phrase], lexicon: Lexicon) -> list[Phrase]:
    """The filters at the start, up to a preposition: in "were Black at UCLA", only "Black"."""
    run = takewhile(
        lambda each: (
            each.is_filter or each.kind in ("and", "or", "entities") or each.means("population")
        ),
        phrases,
    )
    return [each for each in run if each.is_filter]


def subject(share: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """As in "Women make up what share of"."""
    verb = share.before.before
    acts = verb.kind in ("be", "have") or is_verb(verb, share, lexicon.vocabulary.general)
    if share.before.kind != "which" or share.before.paused or not acts:
        return []
    nouns = dropwhile(lambda each: each.means("students"), verb.preceding())
    parts = filters_from(list(nouns), lexicon)
    return parts if parts and parts[-1].before.kind == "edge" else []


def beside(share: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """As in "Women's share of", "percent Black", "the share of women among"."""
    after = filters_from(list(share.next("of", "all").before.following()), lexicon)
    end = after[-1].next("entities") if after else share
    end = end.after if end.means("students") else end
    if after and end.kind == "among":
        return after
    if after and share.after is after[0] and not share.after.paused:
        return [each for each in after if each.mention.name not in lexicon.vocabulary.wholes]
    before = filters_from(list(share.preceding()), lexicon) if not share.paused else []
    people = [each for each in before if not lexicon.describes_entities(each.mention.name)]
    if people:
        return [
            each for each in people if each.mention.name not in lexicon.vocabulary.wholes
        ] or people
    owned = bool(before) and (share.before.words[-1].possessive or is_noun(share.before, lexicon))
    if owned and any(each.mention.name not in lexicon.vocabulary.wholes for each in after):
        before[0].mention.role = "rival"  # "Ohio's share of international students" goes both ways
        return []
    return before if owned and share.key[-1] == "share" else []
