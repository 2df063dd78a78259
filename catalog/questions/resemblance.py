"""What an unknown word may stand for in a newsroom's own file, whose words are only its headers
and labels. A plan that rests on such a likeness is only ever offered."""

from rapidfuzz import process
from rapidfuzz.distance import Prefix

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.search import GUESS, Trial

MAX_LIKE = 3
SHORTEST = 4  # letters that two words must begin with
ENDING = 3  # the most letters in which they may then differ, as "injured" and "injuries" do
CONTENT = ("entities", "dimension", "word")


def place_unknown_words(clause: Clause, lexicon: Lexicon, trial: Trial) -> None:
    for unknown in clause.each("unknown"):
        like = _like(unknown.key[0], lexicon) if lexicon.vocabulary.derived else []
        beside = {str(each.senses) for each in clause}
        like = [each for each in like if str(each.senses) not in beside or not each.senses]
        costs = [GUESS * (1 + n / 10) for n in range(len(like))]
        if meant := trial.choose(
            [*like[:MAX_LIKE], None], [*costs[:MAX_LIKE], GUESS * (1 + bool(like) / 2)]
        ):
            unknown.kind, unknown.senses, unknown.key = meant.kind, meant.senses, meant.key
            unknown.note = f"“{unknown.text}” is taken as “{' '.join(meant.key)}”."
        else:
            trial.leave_out(unknown, 0)
            unknown.used = True


def _like(word: str, lexicon: Lexicon) -> list[Phrase]:
    """The phrases that have this word in some form, each meaning once: columns before values."""
    near = process.extract(word, lexicon.words, scorer=Prefix.similarity, score_cutoff=SHORTEST)
    forms = {form for form, shared, _ in near if max(len(form), len(word)) - shared <= ENDING}
    if len(word) >= SHORTEST:  # the rows' own name may be run together, as in "birdstrikes"
        forms |= {noun for noun in lexicon.vocabulary.entities if word.removesuffix("s") in noun}
    found: dict[str, Phrase] = {}
    for key in sorted(lexicon.having(forms), key=len):
        if (phrase := lexicon.phrase(key)).kind in CONTENT:
            phrase.key = key
            found.setdefault(f"{phrase.senses}{lexicon.dimensions.get(key)}", phrase)
    values = [each for each in found.values() if each.is_filter]
    columns = [each for each in found.values() if not each.is_filter]
    columns.sort(key=lambda each: CONTENT.index(each.kind))
    return columns + (values if len(values) <= MAX_LIKE else [])
