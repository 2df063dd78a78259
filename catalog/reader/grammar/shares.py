"""In "the share of X that are Y", which filters make the part."""

from itertools import dropwhile, takewhile

from catalog.reader.grammar.nouns import is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.reader.subject import FIGURES

LINKS = ("be", "have", "that", "who", "did")
PASSED = (*PREPOSITIONS, *LINKS, "not", "period", "those", "only")
ACTS = (
    "took",
    "take",
    "had",
    "have",
    "held",
    "hold",
    "went",
    "go",
    "stayed",
    "stay",
    "left",
    "leave",
)
TESTING = ("bound", "entities", "with", "that", "have", "be", "and", "in")


def read_shares(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "likely" part gives way to a measure that is itself a share, such as a yield."""
    read_how_much_of(sentence)
    for share in sentence.meaning("share")[:1]:
        if total := total_named(share, sentence, lexicon):
            share.become("per")
            share.mention.role, share.mention.about = "percent_of", [total.mention]
            share.absorb([total] if is_alone(share) else [])
            return
        stated = share.key[0] == "as" and share.before.is_filter and not share.paused
        parts, role = (
            ([], "") if stated and share.after.key[:1] == ("of",) else predicate(share, lexicon)
        )
        if not parts:
            parts, role = subject(share, lexicon) or beside(share, lexicon), "part"
        if not parts and sentence.has("by") and is_of_everyone(share):
            share.reject()
        for part in parts:
            if part.kind == "bound":
                part.mention.joiner = "part"
            else:
                part.mention.role = role
        if not parts and share.after.key[:1] == ("of",):
            mark_whole(share, lexicon)


def is_of_everyone(share: Phrase) -> bool:
    """A state's share "of the nation's" students, or "of all" of them, is not a share within it."""
    whole = share.next("of").kind == "everywhere" or share.after.key == ("of", "all")
    return whole or any(each.key[0].startswith("account") for each in share.preceding())


def read_how_much_of(sentence: Sentence) -> None:
    """As in "How much of it was online, in percent?"."""
    how_much = sentence.edge.after
    percents = sentence.meaning("share", "scale")
    percents = [each for each in percents if each.mention.values in ([], ["percent"])]
    if how_much.key == ("how", "much") and how_much.after.kind == "of" and percents:
        how_much.mention.senses = {"share": []}
        percents[0].remove()


def total_named(share: Phrase, sentence: Sentence, lexicon: Lexicon) -> Phrase | None:
    """The "revenue" of "tuition as a share of revenue"."""
    topics = [
        each
        for each in sentence
        if each.is_topic and not each.means(*FIGURES, *lexicon.vocabulary.general)
    ]
    whole = next((each for each in share.following() if each in topics), share)
    named = share.after.key[:1] == ("of",) and whole.means(*lexicon.vocabulary.totals)
    parts = [each for each in topics if not each.means(whole.mention.name)]
    return whole if named and (parts or is_alone(share)) else None


def is_alone(share: Phrase) -> bool:
    """As in the follow-up "as a percent of its expenses"."""
    pointing = [share, *share.following()][-1].key in (("that",), ("this",))
    return pointing or (share.key[0] == "as" and share.previous("and", "again").kind == "edge")


def mark_whole(share: Phrase, lexicon: Lexicon) -> None:
    """What follows "as a share of" is never the part, nor the "women" of "what share of women"."""
    stated = share.key[0] == "as" or is_alone(share)
    wholes = filters_from(list(share.after.following()), lexicon)
    acts = wholes and wholes[-1].after.means("enrolled")
    asked = share.before.kind == "which" and share.after.kind == "of"
    named = [
        each for each in share.run(lambda e: e.kind not in ("bound", *LINKS)) if each.is_filter
    ]
    if stated:
        wholes = [each for each in share.run(lambda each: each.kind != "bound") if each.is_filter]
    elif asked and named and named[-1].next("entities").is_topic:  # "...at HBCUs went on to enroll"
        wholes = named
    if stated or acts or asked:
        for whole in wholes:
            whole.mention.role = "whole" if stated else "unparted"


def predicate(share: Phrase, lexicon: Lexicon) -> tuple[list[Phrase], str]:
    """What follows the main verb. One after "who" is the main verb only if there is no other."""
    general = lexicon.vocabulary.general
    verbs = [
        each
        for each in share.following()
        if each.kind in LINKS or each.key == ("came", "from") or is_verb(each, share, lexicon)
    ]
    if acting := [each for each in share.following() if has_its_verb(each)]:
        return acting, "part"
    main = [
        each
        for each in verbs
        if each.kind in ("be", "have") and each.before.kind not in ("that", "who")
    ]
    main.sort(key=lambda each: each.key[-1] == "by")  # "degrees earned by women were in..."
    for verb in [*main, *reversed(verbs)]:
        rest = list(
            dropwhile(lambda each: each.kind in PASSED or each.means(*general), verb.following())
        )
        passed = [verb, *(each for each in verb.following() if each not in rest)]
        if parts := filters_from(rest, lexicon) + tests_from(rest, share, lexicon):
            # "What share of applicants did Yale admit" is a rate; "of grants did Yale get" is not.
            rate = verb.kind == "did" and share.next("of", "all").is_topic
            acts = rate or (any(each.is_topic for each in passed) and not is_of_things(share, verb))
            return parts, "likely" if acts else "part"
        if verb in main and rest and rest[0].is_topic:
            break
    if share.after.kind == "of" and share.after.after.key in (("its",), ("their",)):
        link = next((each for each in share.following() if each.kind in ("in", "at")), share)
        if link is not share and (parts := filters_from(list(link.following()), lexicon)):
            return parts, "part"  # "the share of its degrees in engineering"
    counted = [each for each in share.following() if each.before.means("entities")]
    return tests_from(counted, share, lexicon), "part"


def is_of_things(share: Phrase, verb: Phrase) -> bool:
    """In "what share of Pell grants went to students at HBCUs", the students are not the whole."""
    whole = share.next("of", "all")
    return whole.is_filter and whole.after is verb and verb.key[-1] == "to"


def tests_from(phrases: list[Phrase], share: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The bound of "what share of colleges had...", or "of students were at colleges with..."."""
    if not phrases:
        return []
    counted = any(each.means("entities") for each in share.following())
    run = list(
        takewhile(
            lambda each: each.kind in TESTING or is_a_kind(each, lexicon),
            [phrases[0], *phrases[0].following()],
        )
    )
    placed = any(is_noun(each, lexicon) for each in run)
    bounds = [each for each in run if each.kind == "bound"]
    kinds = [e for e in takewhile(lambda each: each.kind != "in", run) if e.is_filter]
    return [*bounds, *kinds] if bounds and (counted or placed) else []


def has_its_verb(phrase: Phrase) -> bool:
    """As in "took an online course", unless it only says who: "students who took one"."""
    return phrase.is_filter and phrase.key[0] in ACTS and phrase.before.kind not in ("who", "that")


def is_verb(phrase: Phrase, share: Phrase, lexicon: Lexicon) -> bool:
    """Not the "admitted" of "share of admitted students"."""
    asked = share.before.kind == "which" and phrase.means(*lexicon.vocabulary.verbs)
    first = (phrase.before is share and not asked) or phrase.before.key[:1] == ("of",)
    return phrase.means(*lexicon.vocabulary.general) and not phrase.means("students") and not first


def filters_from(phrases: list[Phrase], lexicon: Lexicon) -> list[Phrase]:
    """The filters at the start, up to a preposition: in "were Black at UCLA", only "Black"."""
    if [each.kind for each in phrases[:2]] == ["entities", "in"]:  # "were at colleges in Ohio"
        phrases = phrases[2:]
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
    acts = verb.kind in ("be", "have") or is_verb(verb, share, lexicon)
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
    before = filters_from(list(share.preceding()), lexicon) if not share.paused else []
    people = [each for each in before if not lexicon.describes_entities(each.mention.name)]
    if after and end.kind == "among" and not people:
        return after
    if after and share.after is after[0] and not share.after.paused:
        return [each for each in after if each.mention.name not in lexicon.vocabulary.wholes]
    if people:
        return [
            each for each in people if each.mention.name not in lexicon.vocabulary.wholes
        ] or people
    owned = bool(before) and (share.before.words[-1].possessive or is_noun(share.before, lexicon))
    definite = share.after.key == ("of", "all")
    if (
        owned
        and not definite
        and any(each.mention.name not in lexicon.vocabulary.wholes for each in after)
    ):
        before[0].mention.role = "rival"  # "Ohio's share of international students" goes both ways
        return []
    return before if owned and (share.key[-1] in ("share", "slice") or definite) else []
