"""Options and files in a turn, which is the same in a thread, a terminal and a browser."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fastmcp import Client

from bot.handlers.documents import File, text_in
from bot.main import bot_at
from bot.tools import Tools, text_of
from bot.turn import Question
from catalog.sources.files.formats import File as DataFile
from catalog.sources.files.ingest import ingest_files
from mcp_server.access import CALLER_KEY, OPERATOR, ROLE_KEY, Caller
from mcp_server.protocol.server import build_server
from mcp_server.types import Refusal

ADA = Caller(person="slack:U1", name="Ada", conversation="slack:C1:1", channel="slack:C1")
PROPOSAL = "always use degree-granting colleges"
PAY = b"name,pay\nAsh,100\nElm,900\n"


@pytest.fixture
async def bot(desk):
    async with bot_at(desk, desk.settings) as bot:
        yield bot


@pytest.fixture
def say(bot):
    return lambda text, *files: bot.take_turn(Question(text, ADA, files=files))


def word_file(*paragraphs):
    document, saved = docx.Document(), io.BytesIO()
    for runs in paragraphs:
        document.element.body.append(parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    document.save(saved)
    return File("story.docx", saved.getvalue())


def run(text, tag="t"):
    return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


async def test_a_proposal_is_confirmed_by_yes_or_an_option_and_by_nothing_later(desk, say):
    proposal = await say(PROPOSAL)
    assert proposal.options == ["For me", "For this channel", "For the newsroom"]
    assert (await say("No.")).text == "I will not remember it."
    await say("yes")
    assert desk.knowledge.terms(ADA) == []

    for reply, holder in [("Yes!", "Ada"), ("For this channel", "this channel"), ("3", "the news")]:
        await say(PROPOSAL)
        assert (await say(reply)).text.startswith(f"Remembered for {holder}")
        assert desk.knowledge.terms(ADA) == [proposal.proposal]
        (removal,) = (await say("preferences")).options
        assert (await say(removal)).text.startswith("Removed")
        assert desk.knowledge.terms(ADA) == []


async def test_a_terminal_confirms_too(converse):
    proposal, confirmed, _, removed = await converse(PROPOSAL, "yes", "preferences", "1")
    assert proposal.options == ["For me", "For the newsroom"]
    assert [each.text.split()[0] for each in (confirmed, removed)] == ["Remembered", "Removed"]


@pytest.mark.slow
async def test_a_files_options_work_when_typed_later(say):
    report = await say("", File("pay.csv", PAY))
    assert (await say("total pay")).value == 1000
    assert "whole newsroom" in (await say(report.options[0])).text
    assert (await say(report.options[1])).text.startswith("Removed")


async def test_a_draft_is_checked_from_word_or_text_and_a_pdf_is_explained(say):
    figure = (await say("enrollment in fall 2021")).value
    sentence = f"In fall 2021, {figure:,} students were enrolled."
    for file in (word_file(run(sentence)), File("story.txt", sentence.encode("utf-16"))):
        assert [claim.verdict for claim in (await say("", file)).claims] == ["confirmed"]
    assert "cannot read story.pdf" in (await say("how many?", File("story.pdf", b"%PDF"))).text
    assert "damaged" in (await say("", File("story.docx", b"PK"))).text
    assert "no figures to check in story.docx" in (await say("", word_file(run("Hello.")))).text


def test_tracked_changes_are_read_as_accepted():
    changed = f"<w:del>{run('5,000', 'delText')}</w:del><w:ins>{run('6,000')}</w:ins>"
    moved = f"<w:moveFrom>{run('Gone.')}</w:moveFrom>"
    file = word_file(run("Headline"), run("It has ") + changed + run(" students.") + moved)
    assert text_in(file) == "Headline\n\nIt has 6,000 students."


async def test_emoji_are_not_words(say):
    plain = await say("How many students were enrolled in fall 2021?")
    assert (
        await say("How many students were enrolled in fall 2021? 👩‍🎓🙏🏽")
    ).value == plain.value


@pytest.mark.parametrize("name", ["pay_2022.csv", "top 500 (2 of 3).csv", "{r1 half}.csv"])
async def test_what_code_writes_is_not_checked_for_typed_figures(desk, say, name):
    shared = OPERATOR.access().model_copy(update={"audience": "newsroom"})
    ingest_files(desk.settings, [DataFile(name, PAY)], "pay", shared)
    answer = await say("help")
    assert (answer.status, name in answer.text) == ("answered", True)


async def test_only_the_bot_is_believed_that_code_wrote_a_text(desk, bot):
    typed = {"text": "There were 5,000 students."}
    meta = {ROLE_KEY: "code", CALLER_KEY: OPERATOR.model_dump()}
    async with Client(build_server(lambda: desk, lambda: OPERATOR)) as client:
        refused = await client.call_tool_mcp("submit_answer", typed, meta=meta)
    assert "You typed a figure" in text_of(refused)
    tools = Tools(bot.client, ADA, None)
    await tools.use("list_data")
    assert "You typed a figure" in text_of(await tools.call("submit_answer", typed, role="model"))
    with pytest.raises(Refusal):
        await tools.use("submit_answer", text="{r9.students}")


async def test_a_question_stands_alone_if_it_owes_the_thread_nothing(bot, say):
    await say("enrollment in Ohio in fall 2021")
    assert await bot.stands_alone("How many students were enrolled in fall 2020?", ADA)
    for follow_up in ("and in 2019?", "what about women?", "by sector", "hmm, and the others"):
        assert not await bot.stands_alone(follow_up, ADA)
