"""The command, as a user or a script runs it."""

import json
import re
from pathlib import Path

from typer.main import get_command

from bot.main import app
from bot.settings import Settings
from catalog.packs import built_in, part_of
from tests.project import ROOT


def test_ask_prints_one_object_and_a_thread_goes_on(factdesk):
    first = json.loads(factdesk("ask", "enrollment in fall 2021", "--json"))
    assert first["status"] == "answered"
    assert f"{first['value']:,}" in first["text"]
    assert first["usage"]["model_calls"] == 0
    follow_up = "from 2018 to 2023"
    second = json.loads(factdesk("ask", follow_up, "--trace", first["trace_id"], "--json"))
    assert second["trace_id"] == first["trace_id"]
    assert "students enrolled" in second["restated"]
    assert Path(second["charts"][0]).read_bytes().startswith(b"\x89PNG")
    page = Path(factdesk("trace", second["trace_url"]).strip()).read_text(encoding="utf-8")
    assert f"{first['value']:,}" in page


def test_only_a_failure_exits_with_an_error(factdesk):
    offered = json.loads(factdesk("ask", "enrollment of left-handed students", "--json"))
    assert (offered["status"], offered["value"]) == ("clarify", None)
    assert "handed" in offered["text"]
    declined = json.loads(factdesk("ask", "enrollment in fall 1999", "--json"))
    assert (declined["status"], declined["value"]) == ("declined", None)
    failed = json.loads(factdesk("ask", "why " * 5000, "--json", status=1))
    assert failed["status"] == "failed"
    lost = json.loads(factdesk("ask", "enrollment", "--trace", "nothing", "--json", status=1))
    assert (lost["status"], lost["trace_id"]) == ("failed", "")


def test_bad_input_gets_a_message(factdesk, monkeypatch):
    assert "no such trace" in factdesk("ask", "enrollment", "--trace", "nothing", status=1)
    monkeypatch.setenv("FACTDESK_DAILY_MODEL_BUDGET", "lots")
    assert "FACTDESK_DAILY_MODEL_BUDGET" in factdesk("ask", "enrollment", status=1)


def test_an_empty_home_says_how_to_load_data(factdesk, tmp_path, monkeypatch):
    monkeypatch.setenv("FACTDESK_HOME", str(tmp_path / "empty"))
    assert "factdesk ingest ipeds" in factdesk("ask", "enrollment in fall 2021")
    assert "MEND  Data" in factdesk("doctor", status=1)


def test_doctor_passes_a_sound_home(factdesk):
    assert "MEND" not in factdesk("doctor")


def test_chat(factdesk, monkeypatch):
    lines = iter(["enrollment at Thistledown College", "2", "help", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    printed = factdesk("chat")
    assert "2. Thistledown College (" in printed
    assert "students were enrolled at Thistledown College" in printed
    assert "Fall enrollment: fall 2018 to fall 2023" in printed


def test_the_demo_marks_every_answer_and_leaves_the_users_home_alone(
    factdesk, tmp_path, monkeypatch
):
    monkeypatch.setenv("FACTDESK_HOME", str(tmp_path / "mine"))
    monkeypatch.setenv("FACTDESK_MODEL", "not-to-be-called")
    printed = factdesk("demo", "--home", "kept")
    assert Path("kept/warehouse").is_dir()
    assert "exists already" in factdesk("demo", "--home", "kept", status=1)
    assert printed.count("[Invented sample data") == printed.count("\n> ") > 3
    assert "not loaded" in printed
    written = sorted(path.suffix for path in Path("factdesk-demo").iterdir())
    assert written == [".html", ".png", ".png", ".png"]
    assert not (tmp_path / "mine").exists()


def write_cases(*cases):
    Path("cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    return "cases.jsonl"


def test_eval_scores_and_resumes(factdesk):
    question = "enrollment in fall 2021"
    total = json.loads(factdesk("ask", question, "--json"))["value"]
    number = {"question": question, "expect": "number", "tolerance": 0.5}
    cases = write_cases(
        number | {"id": "right", "value": total},
        number | {"id": "near", "value": total + 1},
        {"id": "undue", "question": question, "expect": "decline"},
        {"id": "asks", "question": "enrollment at Thistledown College", "expect": "clarify"},
        number | {"id": "thread", "thread": ["enrollment"], "question": "2013?", "value": 1},
    )
    report = factdesk("eval", cases, "--out", "out.jsonl")
    assert re.search(r"all +5 +2 \(12-77\) +3 \(\S+\) +2 \(\S+\) +0 \(\S+\) +1 ", report)
    assert "wrong near" in report

    lines = Path("out.jsonl").read_text(encoding="utf-8").splitlines()
    Path("out.jsonl").write_text("\n".join([*lines[:3], lines[3][:40]]), encoding="utf-8")
    factdesk("eval", cases, "--out", "out.jsonl")
    resumed = Path("out.jsonl").read_text(encoding="utf-8").splitlines()
    assert resumed[:3] == lines[:3]
    assert [json.loads(line)["id"] for line in resumed][3:] == ["asks", "thread"]


def test_eval_loads_each_file_apart_and_counts_a_click(factdesk):
    Path("jails.csv").write_text(
        "state,month,inmates\n"
        "Ohio,2022-01,50\nOhio,2022-02,40\nOhio,2022-03,45\n"
        "Utah,2022-01,7\nUtah,2022-02,9\nUtah,2022-03,8\n"
    )
    jails = {"file": "jails.csv", "question": "total inmates in 2022", "expect": "number"}
    most = {"question": "which state had the most inmates in March 2022", "expect": "label"}
    cases = write_cases(
        jails | most | {"value": "OH"},
        jails | {"value": 159},
        jails | {"value": 53},  # the reply to the line above is not kept
        jails | {"value": 1},
    )
    report = factdesk("eval", cases)
    assert re.search(r"all +4 +1 \S+ +1 \S+ +0 \S+ +3 \S+ +0 \S+ +3 ", report)
    assert "jails" not in factdesk("datasets", "list")
    assert "not there" in factdesk("eval", write_cases(jails | {"file": "x", "value": 1}), status=1)


def test_eval_without_answers_gives_no_score_and_overwrites_nothing(factdesk):
    cases = write_cases({"id": "a", "question": "enrollment"})
    before = Path(cases).read_text()
    assert "other than answers" in factdesk("eval", cases, "--out", cases, status=1)
    assert Path(cases).read_text() == before
    assert factdesk("eval", cases).strip() == "1 answered"


def test_eval_outlives_a_question_that_is_not_unicode(factdesk):
    cases = write_cases({"question": "enrollment \ud800"})
    assert factdesk("eval", cases, "--out", "out.jsonl").strip() == "1 clarify"


def test_eval_names_a_bad_line(factdesk):
    assert "line 2: question" in factdesk("eval", write_cases({"question": "a"}, {}), status=1)


def test_every_command_and_setting_is_documented():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    commands = [f"`factdesk {name}" for name in get_command(app).commands]
    settings = [
        f"`{field.validation_alias or f'FACTDESK_{name.upper()}'}`"
        for each in (Settings, *(part_of(pack, "command").Settings for pack in built_in()))
        for name, field in each.model_fields.items()
    ]
    assert [name for name in commands + settings if name not in reference] == []
