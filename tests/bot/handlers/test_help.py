import re

QUESTION = "enrollment in Ohio, fall 2021"


async def test_how_to_cite_gives_the_credit_and_leaves_the_thread_as_it_was(converse):
    answer, cited, after = await converse(QUESTION, "how do I cite that?", "and Texas?")
    assert answer.source_line in cited.text
    assert "Texas, fall 2021" in after.restated


async def test_the_spreadsheet_is_a_link_to_the_last_result(converse):
    answer, sent = await converse(QUESTION, "Send me the spreadsheet, please")
    assert re.search(rf"/steps/{answer.figures[0].result_id}/export.xlsx$", sent.text)


async def test_a_yes_runs_the_offer(converse):
    plain, offer, taken = await converse(QUESTION, f"zorbly {QUESTION}", "yes")
    assert (offer.status, offer.value) == ("clarify", None)
    assert taken.value == plain.value


async def test_its_means_the_first_of_a_ranking(converse):
    ranking, its = await converse("largest college in fall 2021", "what was its acceptance rate?")
    assert ranking.value in its.restated


async def test_a_refusal_says_what_there_is(converse):
    (answer,) = await converse("how many sexual assaults were there?")
    assert answer.status == "declined"
    assert "What I have: " in answer.text
