from tests.guesses.fitting import Candidate, fit


def test_a_trait_of_right_plans_gains_and_one_of_wrong_plans_loses():
    question = [
        Candidate(1, {"good": 1, "both": 1}, True),
        Candidate(1, {"bad": 1, "both": 1}, False),
    ]
    found = fit([question] * 5, {"unseen": 0.5})
    assert found["good"] > 0 > found["bad"]
    assert found.keys() == {"good", "bad", "unseen"}
    assert found["unseen"] == 0.5
