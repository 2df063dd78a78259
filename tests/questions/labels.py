"""Model-labelled questions, each with the reading that it should get.

A line is `QUESTION => LABEL`; earlier turns of a thread come first, each ending in `//`. A label is
`ask`, `decline`, or a request: its measures, then any of `dimension=a,b`, `dimension!=a`,
`dimension/a` (the whole of a share), a file year,
`2017..2021`, `all`, `by:`, `share:`, `change:`, `rank:`, `top:`, `across:`, `per:`, `gap:`,
`percent_of:`, `minus:`, `as:`, `place:`, `tally:`, `population:`, `having:measure>=n`,
`having:measure:highest:n`, `then:median`, `keep:at_least`, `real`, `peers` and `same`.
"""

from pathlib import Path

from catalog.plans import compile_request
from mcp_server.tools.readings import leaders_in

FOLDER = Path(__file__).parent
SIGNS = {"at_least": ">=", "more_than": ">", "at_most": "<=", "less_than": "<"}
OPTIONS = ("change", "across", "per", "percent_of", "minus", "gap", "tally", "population")
FLAGS = {"constant_dollars": "real", "peers": "peers", "same_institutions": "same"}


def cases(path):
    for line in path.read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            thread, label = line.split(" => ")
            yield thread.split(" // "), set(label.split())


def read_thread(reader, thread, **options):
    history = []
    for message in thread:
        reading = reader.read(message, history=history, **options)
        if reading.request and reading.request.rank and len(history) < len(thread) - 1:
            reading.leaders = leaders(reader.lexicon(reading.dataset).model, reading.request)
        history.append(type(reading).model_validate_json(reading.model_dump_json()))
    return history[-1]


def leaders(model, request):
    plan = compile_request(model, request)
    return leaders_in(list(plan.columns.values()), model.fetch(plan.sql))


def label_of(reading, model):
    if reading.request is None:
        return {"ask"} if reading.ask else {"decline"}
    return label_for(reading.request, model)


def label_for(request, model):
    defaults = {
        f"{name}={value}" for name, value in model.measures[request.measures[0]].defaults.items()
    }
    return {*request.measures, *selection(request), *operations(request)} - defaults


def selection(request):
    for sign, filters in (("=", request.filters), ("!=", request.exclude), ("/", request.whole)):
        for name, values in filters.items():
            yield name + sign + ",".join(sorted(map(str, values)))
    yield from (str(period).replace(" to ", "..") for period in request.periods)
    for threshold in request.thresholds:
        for name, sign in SIGNS.items():
            if (value := getattr(threshold, name)) is not None:
                yield f"having:{threshold.measure}{sign}{value:.12g}"
        if threshold.rank:
            yield f"having:{threshold.measure}:{threshold.rank.order}:{threshold.rank.limit}"


def operations(request):
    yield from (f"by:{name}" for name in request.by if not (request.rank and name == "institution"))
    yield from (f"share:{name}" for name in request.share)
    for option in OPTIONS:
        if value := getattr(request, option):
            yield f"{option}:{value}"
    yield from (f"then:{step['summarize']}" for step in request.then if "summarize" in step)
    yield from (f"keep:{bound}" for step in request.then for bound in step.get("keep", ()))
    yield from (flag for option, flag in FLAGS.items() if getattr(request, option))
    if request.gap_as != "difference":
        yield f"as:{request.gap_as}"
    if request.rank:
        if request.rank.place > 1 or request.rank.find:
            yield f"place:{request.rank.find or request.rank.place}"
        yield f"rank:{request.rank.order}"
        if request.rank.limit != 10:
            yield f"top:{request.rank.limit}"
