"""Filters whose sense depends on their neighbours: codes, editions and places."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence
from catalog.reader.spotting import place_named
from catalog.reader.vocabulary import spellings
from catalog.reader.words import keys
from catalog.semantics.values import label_of
from catalog.types import Mention

LONGEST_LABEL = 4  # phrases


def read_hints(sentence: Sentence, lexicon: Lexicon) -> None:
    """To have "borrowed" means loans, unless the question says which."""
    for hint in sentence:
        if hint.mention.role == "hinted":
            hint.mention.role = ""
            if len(sentence.meaning(hint.mention.name)) > 1 and not sentence.has(
                "and", "or", "versus"
            ):
                hint.after.mention.note = ""
                hint.remove()


def read_doubts(sentence: Sentence, lexicon: Lexicon) -> None:
    """Grants that a college "gets" may be for research; those that students get are aid."""
    for name, vague in lexicon.vocabulary.vague.items():
        if vague.when and sentence.meaning(*vague.when) and not sentence.meaning(*vague.unless):
            said = {key for phrase in vague.said for key in spellings(phrase)}
            for phrase in sentence:
                if phrase.key in said:
                    phrase.mention.kind, phrase.mention.senses = "vague", {name: []}


def read_codes(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "CIP 14", or a bare "51.3801". A code takes the place of the label beside it."""
    for dimension in lexicon.vocabulary.codes:
        for number in sentence.each("number"):
            whole, point, rest = number.key[0].partition(".")
            led = number.before.kind == "code"
            if number.mention.name == "plain" and (
                led or (len(whole) == 2 and len(rest) in (2, 4))
            ):
                number.absorb([number.before] if led else [])
                number.become("word", **{dimension: whole.zfill(2) + point + rest})
                take_over_labels(number, sentence, lexicon)


def take_over_labels(code: Phrase, sentence: Sentence, lexicon: Lexicon) -> None:
    """The words before a code may be its label: "history degrees (54.0101)", "civil (14.0801)"."""
    dimension, value = code.mention.name, str(code.mention.values[0])
    named = keys(label_of(lexicon.model, lexicon.model.dimension(dimension), value))
    for word in [*code.preceding()][:LONGEST_LABEL]:
        if word.kind == "unknown" and word.key[0][:5] in (each[:5] for each in named):
            word.remove()
    for label in sentence.meaning(dimension):
        near = label in (code.before, code.before.before, code.after)
        same = str(label.mention.senses[dimension][0])[:2] == value[:2]
        if near and same and not any(word.key[0].isdigit() for word in label.words):
            label.mention = code.mention
            label.absorb([code])
            return


def read_editions(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "R1s (2021 Carnegie list)"."""
    for edition in sentence.each("edition"):
        dimension, chosen = edition.mention.name, str(edition.mention.values[0])
        if filters := sentence.meaning(dimension):
            for phrase in filters:
                phrase.mention.senses = {chosen: phrase.mention.senses[dimension]}
            edition.remove()


def read_campuses(sentence: Sentence, lexicon: Lexicon) -> None:
    """A college's city may come later: "UConn's tuition (Storrs)", "...? The one in Indiana"."""
    names = [each for each in sentence.each("name") if each.mention.role != "doubtful"]
    if len(names) != 1 or not (index := lexicon.names):
        return
    name = names[0].mention
    for phrase in names[0].following():
        pointer = phrase.previous("in")
        strange = phrase.kind in ("unknown", "name") and phrase.words[0].capitalised
        if strange or (pointer.kind == "one" and phrase.is_filter):
            place = place_named(phrase.words, 0, len(phrase.words), index)
            if index.choose(str(name.values[0]), [place], ()):
                name.about.append(Mention(words=place, kind="place"))
                for word in (phrase, *([pointer] if pointer.kind == "one" else [])):
                    word.remove()


def read_places(sentence: Sentence, lexicon: Lexicon) -> None:
    """Students "from Ohio" may study anywhere, and "at Ohio" may be one university."""
    places = lexicon.vocabulary.places
    if not places:
        return
    for state in sentence.meaning(places["in"]):
        if state.kind != "word" or describes_colleges(state, lexicon):
            continue
        residents = state.after.key in (("residents",), ("resident",), ("natives",))
        origin = state.previous("and", "or", "versus", "from")
        listed = origin.means(places["from"]) and state.before.kind != "in"
        if (
            residents
            or listed
            or leaves_home(state, sentence)
            or state.previous("not").kind == "from"
        ):
            state.absorb([state.after] if residents else [])
            state.mention.senses = {places["from"]: state.mention.values}
        elif state.before.kind == "at":
            state.mention.role = "doubtful"
        elif state.before.kind != "in" and not sentence.has("entities", "not"):
            state.mention.role = "bare"


def leaves_home(state: Phrase, sentence: Sentence) -> bool:
    """In "which colleges do Ohio freshmen attend?", Ohio is where they live."""
    verb = state.after.after
    goes = state.after.is_filter and verb.key[:1] in (("go",), ("went",), ("attend",))
    return goes and state.before.kind == "did" and len(sentence.meaning(state.mention.name)) == 1


def read_origins(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "which states do they come from?" and "which state sent the most?"."""
    places = lexicon.vocabulary.places
    stranded = any(
        each.after.kind in ("edge", "in") or each.after.paused for each in sentence.each("from")
    )
    for by in sentence.each("by") if places else ():
        sends = by.after.key in (("sent",), ("sends",), ("send",))
        if by.mention.name == places["in"] and (stranded or sends):
            by.mention.senses = {places["from"]: []}
            by.absorb([by.after] if sends else [])
            for state in sentence.meaning(places["in"]):
                if state.before.kind == "not":
                    state.mention.senses = {places["from"]: state.mention.values}
                elif state.before.kind == "to" and not describes_colleges(state, lexicon):
                    state.mention.role = "doubtful"


def read_moves(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "freshmen from Ohio who left the state"."""
    for move in sentence.each("move"):
        here, origin = lexicon.vocabulary.places["in"], lexicon.vocabulary.places["from"]
        states = sentence.meaning(here, origin)
        if len(states) == 1 and (states[0].means(origin) or states[0].mention.role == "bare"):
            home = states[0].mention
            home.senses, home.role = {origin: home.values}, ""
            move.mention.negated = move.mention.name == "left"
            move.become("word", **{here: home.values[0]})
            move.mention.role = "part"  # of a share, if one is asked for


def describes_colleges(state: Phrase, lexicon: Lexicon) -> bool:
    """As in "Ohio colleges" and "Ohio and Iowa publics"."""
    others = (each for each in state.following() if each.kind not in ("and", "or", "versus"))
    others = (e for e in others if not e.means("population", "accounting", "standards"))
    after = next((each for each in others if not each.means(state.mention.name)), state)
    kind_of_college = after.is_filter and lexicon.describes_entities(after.mention.name)
    return after is not state and (after.kind == "entities" or kind_of_college)
