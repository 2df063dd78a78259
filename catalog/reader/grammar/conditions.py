"""Conditions on each college's own figure. Each leaves a bound in the place of its clause."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from catalog.reader.grammar import clauses
from catalog.reader.grammar.counts import is_asked_of_each
from catalog.reader.grammar.nouns import SIZES, is_a_kind
from catalog.reader.grammar.steps import take_first_step
from catalog.reader.lexicon import Lexicon
from catalog.reader.said import is_aimless, option, topic
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.reader.subject import find_subject
from catalog.types import Mention

Marked = Iterator[tuple[Phrase, list[Phrase]]]  # each bound, with the phrases of its clause


def cut_conditions(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[Mention, Sentence]]:
    for mark in (numbers, first_steps, comparisons, movements, presences):
        for bound, clause in mark(sentence, lexicon):
            yield bound.mention, cut(bound, clause)
    read_periods(sentence, lexicon)


def cut(bound: Phrase, clause: Sequence[Phrase]) -> Sentence:
    """Periods stay behind, as does the verb that ties the clause to its colleges."""
    small = (*clauses.VERBS, *clauses.GLUE, *clauses.TIME, "and")
    rest = dropwhile(lambda each: each.kind in small, clause)
    own = [each for each in rest if each is not bound and not is_of_time(each)]
    bound.absorb(own)
    return Sentence(own)


def is_of_time(phrase: Phrase) -> bool:
    leads = phrase.kind in ("in", "from", "to", "and") and phrase.after.kind == "period"
    return leads or phrase.kind in clauses.TIME


def numbers(sentence: Sentence, lexicon: Lexicon) -> Marked:
    """As in "with 1,000+ students", "that admitted under 10%" and "shrank by over 5%"."""
    for bound in sentence.each("bound"):
        join_antecedent(bound, lexicon)
        before, percent = clauses.head(bound, lexicon), bound.mention.role == "percent"
        after = clauses.tail(bound, lexicon) if percent else clauses.counted(bound, lexicon)
        named = bound.before.kind == "of" and any(each.is_topic for each in before)
        if named and not (percent or bound.after.is_filter):
            after = bound.run_of("per")  # "an endowment of $1 billion"
        if after and clauses.opener(bound, lexicon).kind in ("edge", "option", *SIZES):
            before = []  # they belong to the question
        unclear = bound.before.kind == "to"  # "fell to under 500", "changed by over 5%"
        unclear |= any(each.means("change") and is_aimless(each.mention) for each in before)
        yield bound, [*before, *stand_in(bound, [*before, *after], lexicon), *after]
        if unclear or not clauses.is_about_entities(bound, lexicon):
            bound.reject()


def join_antecedent(bound: Phrase, lexicon: Lexicon) -> None:
    """In "had a faculty that was 60% women", the test is of the faculty."""
    link = bound.previous("be")
    people = link.before.kind == "word" and clauses.is_inside(link.before, lexicon)
    if people and link.kind in ("that", "who") and not link.paused:
        link.remove()


def stand_in(bound: Phrase, clause: Sequence[Phrase], lexicon: Lexicon) -> list[Phrase]:
    """The words that ask for what a percent bounds: "women were [what share] of freshmen"."""
    if bound.mention.role != "percent":
        return []
    if any(each.means("change") for each in clause):
        return [bound.insert(option("scale", "percent", bound.mention.words))]
    subject = find_subject([each.mention for each in clause], lexicon)
    if any(each.means("share") for each in clause) or (
        subject and subject.measure.unit == "percent"
    ):
        return []
    share = bound.insert(topic("share", bound.mention.words))
    if not clauses.is_verb(bound.before, lexicon) or share.after.is_filter:  # "were 60% women"
        return [share]
    return [bound.insert(Mention(words="", kind="which")), share]


def first_steps(sentence: Sentence, lexicon: Lexicon) -> Marked:
    """As in "tuition at the ten largest colleges"."""
    for rank in sentence:
        if clause := take_first_step(rank, sentence, lexicon):
            yield put_bound(rank, "ranked"), clause


def comparisons(sentence: Sentence, lexicon: Lexicon) -> Marked:
    """As in "how many colleges had more men than women"."""
    for phrase in sentence.each("more", "fewer", "more_than", "less_than"):
        if not picks_colleges(phrase, lexicon, asked_by=("how", "share", "which")):
            continue
        clause = [*clauses.head(phrase, lexicon), phrase, *clauses.tail(phrase, lexicon)]
        than = next((each for each in clause if each.key[-1] == "than"), None)
        other = than.next(*PREPOSITIONS, *clauses.VERBS, "those") if than else phrase
        if other.kind == "period":
            continue
        if other is phrase or other not in clause:
            phrase.reject()
        else:
            sign = "more_than" if phrase.kind.startswith("more") else "less_than"
            yield put_bound(phrase, "compared", sign), clause


def movements(sentence: Sentence, lexicon: Lexicon) -> Marked:
    """In "how many colleges grew", it is not their number that changes."""
    for verb in sentence.meaning("change"):
        listed = () if sentence.meaning("rank") or sentence.has(*SIZES) else ("which",)
        if not picks_colleges(verb, lexicon, asked_by=("how", "share", *listed)):
            continue
        clause = [*clauses.head(verb, lexicon), verb, *clauses.tail(verb, lexicon)]
        if is_aimless(verb.mention):
            verb.reject()
        elif not clause[-1].after.means("rank"):
            clause = [each for each in clause if each.kind not in clauses.COMPARING]
            yield put_bound(verb, "plain", "more_than"), clause


def presences(sentence: Sentence, lexicon: Lexicon) -> Marked:
    """As in "how many colleges awarded degrees in German"."""
    for verb in sentence:
        acts = verb.kind == "have" or verb.means("awarded", "enrolled")
        lead = verb.previous("did")
        counted = lead.kind != "bound" and is_asked_of_each(
            verb, lexicon, ("how", "share", "number")
        )
        if acts and (counted or (lead.key == ("that",) and clauses.is_relative(lead, lexicon))):
            clause = clauses.tail(verb, lexicon)
            end = [verb, *clause][-1]
            if end.after.means("rank") or not any(e.is_filter or e.is_topic for e in clause):
                continue
            if end.next("that", "who", "with", "of").kind == "bound":  # "a faculty with 60% women"
                end.reject()
            else:
                yield put_bound(verb, "plain", "more_than"), [verb, *clause]


def picks_colleges(phrase: Phrase, lexicon: Lexicon, asked_by: tuple[str, ...]) -> bool:
    link = clauses.opener(phrase, lexicon)
    if link.means("rank") or link.kind in SIZES:
        return False
    return clauses.is_relative(link, lexicon) or is_asked_of_each(phrase, lexicon, asked_by)


def put_bound(after: Phrase, role: str, sign: str = "") -> Phrase:
    senses: dict[str, list[str | int | float]] = {sign: [0]} if sign else {}
    return after.insert(Mention(words=after.mention.words, kind="bound", senses=senses, role=role))


def read_periods(sentence: Sentence, lexicon: Lexicon) -> None:
    """Of several periods, a threshold has its own ("had 500 students in 2019"), or "both"."""
    bounds, periods = list(sentence.each("bound")), list(sentence.each("period"))
    both = [each for each in sentence.each("both") if each.next("in").kind != "bound"]
    for bound in bounds:
        period = bound.next("in", "for")
        if bound.next("in") in both and any(each.name == "change" for each in bound.mention.about):
            bound.reject()  # "fell in both years" is two changes
        elif both:
            bound.mention.joiner = "both"
        elif len(periods) > 1 and period in periods and stands_alone(period, bound, lexicon):
            period.mention.joiner = "owned"
            bound.mention.about.append(period.mention.model_copy())
    for word in sentence.each("both") if bounds else ():
        word.remove()


def stands_alone(period: Phrase, bound: Phrase, lexicon: Lexicon) -> bool:
    other = period.next("and", "or", "to", "until", "versus", "than", "in")
    listed = other.kind == "period" and not period.after.paused
    return not (listed or bound.after.paused or is_a_kind(period.after, lexicon))
