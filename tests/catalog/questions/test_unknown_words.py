"""Adding a qualifier that the reader does not know never leaves an answer standing."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from catalog.questions.lexicon import Lexicon
from catalog.questions.spelling import english, mend

QUESTIONS = [
    "how many Black undergraduates were enrolled in Texas in fall 2021",
    "acceptance rate at Inkwell University",
    "which state had the most applications in 2022",
    "percent change in enrollment from 2019 to 2022",
    "what share of students are women",
]
JOINING = """not and of the than more over by which most percent in from to 2021 2019 5 10% how many
    students colleges Texas UQ vs per change only , back one"""
# Each is one slip from a word that the reader knows.
NEAR_MISSES = ["pubic", "collage", "whine", "stale", "blank", "mates", "pirate", "omens", "stuff"]


@pytest.fixture(scope="module")
def known(sample):
    lexicon = Lexicon(sample.model)
    return {*lexicon.words, *lexicon.names.words}


@pytest.fixture(scope="module")
def strangers(known):
    return sorted(
        word
        for word in english().word_frequency
        if word.isalpha() and len(word) > 3 and word not in known and word[:-1] not in known
    )


def with_word(question, word, at):
    words = question.split()
    words.insert(at % (len(words) + 1), word)
    return " ".join(words)


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_questions_stand_on_their_own(sample, question):
    assert sample.read(question).request


@settings(max_examples=300)
@given(
    question=st.sampled_from(QUESTIONS),
    pick=st.integers(0, 10**6),
    at=st.integers(0, 20),
    case=st.sampled_from([str.lower, str.title]),
)
def test_an_english_word(sample, strangers, question, pick, at, case):
    word = case(strangers[pick * 7919 % len(strangers)])
    assume(word.lower() not in ("fiscal", "autumn", "latest", "newest", "current", "currently"))
    assert sample.read(with_word(question, word, at)).request is None


@settings(max_examples=100)
@given(
    question=st.sampled_from(QUESTIONS),
    word=st.text("αβж学🎓~=^qxzj", min_size=4, max_size=9),
    at=st.integers(0, 20),
)
def test_anything_else(sample, question, word, at):
    assert sample.read(with_word(question, word, at)).request is None
    assert sample.read(question, f"and {word}?").request is None


@pytest.mark.parametrize("word", NEAR_MISSES)
def test_a_real_word_is_never_a_typo(sample, known, word):
    assert mend(word, known) is None
    assert sample.read(f"{word} enrollment in Texas").unexplained == [word]


@settings(max_examples=400)
@given(data=st.data())
def test_no_jumble_of_known_words_breaks_the_reader(sample, known, data):
    words = st.lists(
        st.sampled_from(JOINING.split()) | st.sampled_from(sorted(known)), max_size=7
    ).map(" ".join)
    reading = sample.read(*data.draw(st.lists(words, min_size=1, max_size=3)))
    assert not (reading.request and (reading.ask or reading.unexplained or reading.obstacle))
