"""What each period is for: a year of entry, the start or end of a range, a base to compare with."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

GLUE = ("of", "in", "for", "at", "did", "have", "be", "that")


def read_entry_years(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "the 2015 cohort". A measure without cohorts reads the year as it stands."""
    entry = lexicon.vocabulary.entry
    for phrase in sentence:
        if phrase.kind == "period" and names_a_class(phrase, entry.after):
            mark_entry(phrase)
        elif not set(entry.before).isdisjoint(phrase.key) and phrase.before.kind != "period":
            following = (each for each in phrase.following() if each.kind == "period")
            if (found := next(following, None)) and not is_sized(phrase):
                mark_entry(found)
    for period in sentence.each("period"):  # "the class of 2021" may have entered or left then
        if period.previous("of").key == ("class",) and period.mention.name == "year":
            period.absorb([period.previous("of")])
            period.reject()


def read_lapses(sentence: Sentence, lexicon: Lexicon) -> None:
    """Beside a class, "eight years later" says how long it was followed."""
    periods = sentence.each("period")
    if any("cohort" in each.mention.senses for each in periods):
        for step in periods:
            known = len(step.words) in lexicon.phrases(step.words, 0)
            if step.mention.name == "step" and known and step.before.kind != "and":
                step.mention = lexicon.mention(step.key, step.mention.words)


def is_sized(cohort: Phrase) -> bool:
    """As in "500 or more in the cohort, fall 2021", which says nothing of the year."""
    before = cohort.previous("word", "in")
    return "bound" in (before.kind, cohort.next("of").kind)


def names_a_class(period: Phrase, nouns: list[str]) -> bool:
    described = period.run_of("word")
    for phrase in described:
        if phrase.key[-1].removesuffix("s") in nouns or phrase.key[-1] in nouns:
            return True
        if not (phrase.is_filter or phrase.key[-1] == "seeking"):
            break
    return False


def mark_entry(period: Phrase) -> None:
    """Both ends of a range are years of entry if one is."""
    ends = [period.previous("to", "until", "and"), period.next("to", "until", "and")]
    for phrase in (period, *ends):
        mention = phrase.mention
        if phrase.kind == "period" and mention.name in ("year", "fall", "span"):
            mention.senses = {"cohort": mention.values} | mention.senses


def read_whole_years(sentence: Sentence, lexicon: Lexicon) -> None:
    """A count for "the entire 2021-22 year" is an annual one, not the fall's."""
    for whole in sentence.each("all") if "annual" in lexicon.vocabulary.topics else ():
        period = whole.next("of")
        spans = whole.key in (("entire",), ("whole",)) or whole.after.kind == "of"
        if (
            spans
            and not whole.after.paused
            and period.kind == "period"
            and period.mention.name not in ("fall", "cohort")
        ):
            whole.mention.kind, whole.mention.senses = "word", {"annual": []}


def read_ranges(sentence: Sentence, lexicon: Lexicon) -> None:
    for over in sentence.each("more_than"):
        if over.key == ("over",) and over.after.kind == "period":
            over.become("for")
    earlier: Phrase | None = None
    for period in sentence.each("period"):
        lead = leader(period)
        between = earlier is not None and leader(earlier).kind == "between"
        ends = lead.kind in ("to", "until") and (earlier or opens(lead))
        if ends or (lead.kind == "and" and between):
            period.mention.role = "until"
        elif lead.kind in ("since", "from"):
            period.mention.role = lead.kind
        elif lead.kind in ("than", "versus"):
            period.mention.role = "base"
        if period.mention.role and lead.kind in ("until", "since", "than", "versus", "and"):
            lead.remove()
        earlier = period


def opens(lead: Phrase) -> bool:
    """As in the follow-up "to 2022 instead"."""
    return lead.previous("and", "again", "only", "those").kind == "edge"


def leader(period: Phrase) -> Phrase:
    """The word that governs it, as in "from the end of fiscal 2010" and "to the 2015 cohort"."""
    for phrase in period.preceding():
        if not (
            phrase.kind in (*GLUE, "those")
            or (phrase.is_topic and phrase.key[-1] in ("of", "the", "end"))
        ):
            return phrase
    return period
