from itertools import product

import pytest

from catalog.questions.lexicon import Lexicon
from catalog.questions.states import STATES
from catalog.questions.words import keys

pytestmark = pytest.mark.slow

INVENTED = [
    "Stanfield",
    "Lakemont",
    "Harwick Falls",
    "East Dakota",
    "North Carolina Coastal",
    "Yalton",
    "Dukeston",
    "South Vermont",
    "Princeville",
    "New Harvard",
    "Saint Aldric",
    "West Alaska",
]
SHAPES = ["{} University", "University of {}", "{} College", "{} State University", "{} Tech"]


@pytest.fixture(scope="module")
def lexicon(real):
    return Lexicon(real.model)


def test_every_nickname_finds_its_institution(lexicon):
    names = lexicon.names
    for id, nicknames in lexicon.vocabulary.nicknames.items():
        for nickname in nicknames:
            found = names.choose(names.key(keys(nickname)), [], [])
            assert id in [entity.id for entity in found], nickname


def test_the_vocabulary_names_only_what_the_pack_has(lexicon):
    vocabulary, model = lexicon.vocabulary, lexicon.model
    assert set(vocabulary.measures) <= set(model.measures)
    for id, values in vocabulary.values.items():
        dimension = model.dimensions[id]
        used = {value for ids in values for value in ids.split("+")}
        assert dimension.pattern or used <= set(dimension.values), id


def test_a_large_college_is_found_by_its_name(real, lexicon):
    large = [
        each
        for each in lexicon.names.entities.values()
        if each.size > 15_000 and 2021 in each.counted
    ]
    outright = 0
    for entity in large:
        reading = real.read(f"{entity.name.lower()} enrollment fall 2021")
        plans = [reading.request] if reading.request else [each.request for each in reading.rivals]
        assert {"institution": [entity.id]} in [plan.filters for plan in plans], entity.name
        outright += bool(reading.request)
    assert outright >= 0.99 * len(large) > 250  # the rest have namesakes


def test_an_invented_name_is_never_answered(real):
    for name, shape, case in product(INVENTED, SHAPES, (str, str.lower)):
        question = f"enrollment at {case(shape.format(name))} in fall 2021"
        assert real.read(question).request is None, question


def test_a_closed_college_is_found_by_its_old_name(real):
    reading = real.read("enrollment at Mount Ida College in fall 2010")
    assert reading.request.filters == {"institution": [166948]}


@pytest.mark.parametrize("frame", ["{} colleges", "{}'s universities", "{} public schools"])
def test_a_states_colleges_are_never_one_college(real, frame):
    questions = {
        code: f"enrollment at {frame.format(state.name)}" for code, state in STATES.items()
    }
    read = {code: real.read(question).request for code, question in questions.items()}
    assert [code for code, got in read.items() if got.filters.get("state") != [code]] == []
