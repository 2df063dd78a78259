"""Settles what each phrase means beside its neighbours."""

from collections.abc import Iterator
from itertools import takewhile

from catalog.errors import Refusal
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase, topic
from catalog.questions.scan import Scanner
from catalog.questions.search import Trial
from catalog.questions.spotting import place_named
from catalog.questions.vocabulary import spellings

JOINING = ("and", "or", "versus")


def settle_senses(clause: Clause, scanner: Scanner, trial: Trial) -> None:
    lexicon = scanner.lexicon
    for lacking in clause.each("lacking"):
        raise Refusal(lacking.name)
    _ask_about_vague_words(clause, scanner, trial)
    for phrase in clause:
        one = (
            phrase.says("a", "an")
            and phrase.before.kind in ("be", "did")
            and phrase.after.kind == "word"
        )
        if one and phrase.before.before.says("how much"):  # "how much was a grant" is not the total
            phrase.kind, phrase.senses = "word", {"average": []}
        if _is_idle(phrase, clause, lexicon):
            phrase.remove()
    for settle in (_codes, _editions, _branches, _verbs, _nouns, _lapses, _dollars):
        settle(clause, lexicon)
    _places(clause, lexicon, trial)


def _ask_about_vague_words(clause: Clause, scanner: Scanner, trial: Trial) -> None:
    """Each meaning that the vocabulary offers takes the word's place."""
    known = scanner.lexicon.vague
    for name, vague in known.items():
        if vague.when and clause.meaning(*vague.when) and not clause.meaning(*vague.unless):
            said = {key for phrase in vague.said for key in spellings(phrase)}
            for phrase in (each for each in clause if each.key in said):
                phrase.kind, phrase.senses = "vague", {name: []}
    for phrase in clause.each("vague"):
        vague = known[phrase.name]
        if not vague.options:
            raise Refusal(vague.ask)
        meant = list(scanner.scan(trial.ask(vague.ask, {each: each for each in vague.options})))
        phrase.after.paused |= any(each.kind == "number" for each in meant)
        for each in reversed(meant):
            phrase.insert(each)
        phrase.remove()


def _is_idle(phrase: Phrase, clause: Clause, lexicon: Lexicon) -> bool:
    """Whether it adds nothing, as the "status" of "nonprofit status" does not."""
    before = phrase.before
    if phrase.role == "hinted":  # gives way to a value that is spelled out
        phrase.role = ""
        return len(clause.meaning(phrase.name)) > 1 and not clause.each(*JOINING)
    if phrase.kind in ("classifier", "dimension") and not phrase.paused:
        value = phrase.previous("entities")
        if phrase.kind == "classifier":
            return value.kind in ("word", "option", "period")
        named = before.is_filter and before.means(*lexicon.dimensions[phrase.key])
        return named and not (
            phrase.plural or phrase.after.kind == "each" or clause.meaning("rank")
        )
    if phrase.kind == "one":
        return before.kind in ("period", "name") or (
            before.is_filter and not lexicon.is_kind(before)
        )
    members = phrase.after.means(lexicon.entity or "") and len(phrase.after.values)
    return phrase.kind == "filler" or phrase.senses == {"plain": [members or None]}


def _codes(clause: Clause, lexicon: Lexicon) -> None:
    """A code, after its scheme's name or with its own decimals, replaces the label beside it."""
    for dimension in lexicon.vocabulary.codes:
        for number in clause.each("number"):
            whole, point, rest = number.key[0].partition(".")
            led = number.before.kind == "code"
            if number.name == "plain" and (led or (len(whole) == 2 and len(rest) in (2, 4))):
                number.absorb(*[number.before] * led)
                number.become("word", **{dimension: (code := whole.zfill(2) + point + rest)})
                for label in (number.before, number.before.before, number.after):
                    coded = any(word[0].isdigit() for word in label.key)
                    if str([*label.senses.get(dimension, []), ""][0])[:2] == code[:2] and not coded:
                        label.senses, label.note = number.senses, ""
                        number.remove()
                        number.after.paused &= number.after.kind != "word"
                        break


def _editions(clause: Clause, lexicon: Lexicon) -> None:
    for edition in clause.each("edition"):
        for phrase in clause.meaning(edition.name):
            phrase.senses = {str(edition.values[0]): phrase.senses[edition.name]}
            edition.remove()


def _branches(clause: Clause, lexicon: Lexicon) -> None:
    """A name's city or state may come later: "Mercy's beds (Dayton)", "...? The one in Iowa"."""
    names = [each for each in clause.each("name") if each.role != "doubtful"]
    if len(names) != 1 or not (index := lexicon.names):
        return
    for phrase in list(names[0].following()):
        pointer = phrase.previous("in")
        strange = phrase.kind in ("unknown", "name") and phrase.words[0].capitalised
        if strange or (pointer.kind == "one" and phrase.is_filter):
            place = place_named(phrase.words, 0, len(phrase.words), index)
            if index.choose(str(names[0].values[0]), [place], ()):
                names[0].places += (place,)
                for word in (phrase, *[pointer] * (pointer.kind == "one")):
                    word.remove()


def _places(clause: Clause, lexicon: Lexicon, trial: Trial) -> None:
    """People "from Ohio" may be anywhere now, and "at Ohio" may be one entity of that name."""
    here, origin = (lexicon.vocabulary.places.get(each, "") for each in ("in", "from"))
    states = [each for each in clause.meaning(here) if each.kind == "word"]
    for state in states:
        others = (
            e for e in state.following() if not (e.kind in JOINING or e.means(here, "population"))
        )
        described = next(others, state)
        if described is not state and (described.kind == "entities" or lexicon.is_kind(described)):
            continue
        residents = state.after.says("residents", "resident", "natives")
        listed = state.previous(*JOINING, "from").means(origin) and state.before.kind != "in"
        leaves = state.before.kind != "in" and bool(clause.each("move"))
        goes = state.before.kind == "did" and state.after.is_filter and not states[1:]
        where = any(each.says("where", "which") for each in state.preceding())
        leaves = leaves or (bool(origin) and goes and where and trial.either(True, False))
        if origin and (residents or listed or leaves or state.previous("not").kind == "from"):
            state.absorb(*[state.after] * residents)
            state.senses = {origin: state.values}
        elif state.before.kind == "at":
            state.role = "doubtful"
        elif state.before.kind != "in" and not clause.each("entities", "not"):
            state.role = "bare"
    for move in clause.each("move"):  # "from Ohio who left the state"
        if len(homes := clause.meaning(here, origin)) == 1 and homes[0].means(origin):
            move.negated, move.role = move.name == "left", "part"
            move.become("word", **{here: homes[0].values[0]})


def _verbs(clause: Clause, lexicon: Lexicon) -> None:
    vocabulary = lexicon.vocabulary
    for phrase in clause:
        topics = vocabulary.as_verbs.get(" ".join(phrase.key))
        subject = list(takewhile(lambda each: _may_describe(each, lexicon), phrase.preceding()))
        if topics and subject and not phrase.paused:
            asked = subject[-1].before.kind == "did" and phrase.after.kind != "word"
            noun = lexicon.is_noun(subject[0]) and subject[0].plural
            if asked or (noun and not subject[0].words[-1].possessive):
                phrase.senses = {name: [] for name in topics}
    for count in (clause.edge, *clause.meaning("count")) if vocabulary.people else ():
        # "How many women received..." counts the women, and not what they received.
        who = count.run(lambda each: each.is_filter or each.kind in ("and", "or", "in", "at"))
        acts = who and who[-1].next("who", "be", "have").means(*vocabulary.verbs)
        acts = acts and (count is not clause.edge or who[-1].after.kind == "who")
        if acts and not (lexicon.is_kind(who[0]) or who[0].means(*vocabulary.subject_filters)):
            who[0].insert(topic(vocabulary.people[0]))


def _may_describe(phrase: Phrase, lexicon: Lexicon) -> bool:
    others = ("entities", "in", "and", "everywhere", "all", "those")
    return lexicon.is_kind(phrase) or phrase.kind in others or phrase.means("population")


def _nouns(clause: Clause, lexicon: Lexicon) -> None:
    """A "Hospital of New Jersey" that the directory lacks is not all the state's hospitals."""
    for one in clause.each("one") if lexicon.entity else ():
        if one.plural or one.before.kind == "which":
            one.become("who" if one.before.kind == "which" else "entities")
    if not lexicon.vocabulary.directory:
        return
    for noun in filter(lexicon.is_noun, clause):
        before = noun.previous("only")
        titled = noun.words and noun.words[-1].capitalised and not noun.plural
        if titled and (noun.after.kind == "of" or _ends_a_name(noun, lexicon)):
            own = [*_capitalised(noun.preceding()), *_capitalised(noun.following())]
            noun.absorb(*own)
            raise Refusal(f"The directory has no “{noun.text}”. Check the name, or give its city.")
        kind = noun.key[-1] in {*lexicon.vocabulary.directory.kinds} - {
            *lexicon.vocabulary.modifiers
        }
        if kind and noun.after.is_topic and before.means(*lexicon.vocabulary.places.values()):
            noun.role = "stray"  # it may be half of a name, or narrow which entities are meant
        people = before.is_filter and not (lexicon.is_kind(before) or before.plural or noun.paused)
        stands = noun.kind == "entities" and (noun.plural or noun.after.kind != "word")
        if people and stands and before.before.kind != "number":
            before.role = "stray"  # "Black clinics" are not the Black patients of all clinics
    names = [each for each in clause.each("name") if each.before.kind != "not"]
    for phrase in clause if names and not (clause.each("not") or clause.meaning("rank")) else ():
        branches = phrase.kind == "entities" and phrase.plural and len(names) == 1
        whole = phrase.says("entire", "whole") and phrase.after.kind == "name"
        doubled = phrase.kind == phrase.before.kind == "name" and not phrase.paused
        if branches or whole or doubled:  # a name is one entity, without its branches
            phrase.role = "stray"


def _lapses(clause: Clause, lexicon: Lexicon) -> None:
    """Beside a cohort, "six years later" may say how long it was followed."""
    entry = lexicon.vocabulary.entry
    if any({*entry.before, *entry.after} & {*each.key} for each in clause):
        for step in clause.each("period"):
            if step.name == "step" and lexicon.defines(step.key) and step.before.kind != "and":
                step.kind, step.senses = "word", lexicon.phrase(step.key).senses
    for whole in clause.each("all") if "annual" in lexicon.vocabulary.topics else ():
        if whole.says("entire", "whole") and whole.next("of").name in ("span", "year"):
            whole.kind, whole.senses = "word", {"annual": []}


def _dollars(clause: Clause, lexicon: Lexicon) -> None:
    """The year of "in 2024 dollars" is no period. Prices are only ever those of the last period."""
    for year in (each for each in clause.each("period") if each.name == "year"):
        others = [each.values[0] for each in clause.each("period") if each is not year]
        dollars = year.next("option")
        if dollars.says("dollars") and others and lexicon.gazetteer:
            year.absorb(dollars)
            year.role = "stray" * (max(map(str, others)) != str(year.values[0]))
            year.become("option", constant_dollars="true")


def _ends_a_name(noun: Phrase, lexicon: Lexicon) -> bool:
    before = noun.before
    strange = before.kind in ("name", "unknown") and before.words[0].capitalised
    return not noun.paused and (strange or before.means(*lexicon.vocabulary.places.values()))


def _capitalised(phrases: Iterator[Phrase]) -> list[Phrase]:
    def belongs(phrase: Phrase) -> bool:
        return phrase.kind == "of" or (phrase.kind != "period" and phrase.text[:1].isupper())

    return [each for each in takewhile(belongs, phrases) if not each.means("count")]
