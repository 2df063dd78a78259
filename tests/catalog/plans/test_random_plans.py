"""Seeded random plans, beside an evaluation in pandas that shares no code with them."""

import random
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pytest

from catalog.errors import Refusal
from tests.catalog.plans.tables import by, model_of

YEARS = [2019, 2020, 2021, 2022]
_draw = random.Random(0)
ROWS = pd.DataFrame(
    [
        (
            year,
            f"{year}-01-01",
            f"c{n}",
            "NSE"[n % 3],
            kind,
            _draw.randint(0, 40),
            _draw.randint(1, 9),
        )
        for year in YEARS
        for n in range(9)
        for kind in "ab"
        if _draw.random() > 0.1
    ],
    columns=["year", "day", "clinic", "region", "kind", "visits", "staff"],
)
DIMENSIONS = ["clinic", "region", "kind"]
SOURCE = {"table": "clinics", "date": "day", "grain": "year", "rows": by(*DIMENSIONS)}
PACK = {
    "dimensions": {name: {"title": name} for name in DIMENSIONS},
    "measures": {x: {"title": x, "sources": [SOURCE | {"value": x}]} for x in ("visits", "staff")},
}


@dataclass(frozen=True)
class Table:
    rows: pd.DataFrame  # its keys, and the figure as `value`
    years: list[int]  # none once they are summed up or compared
    adds: bool = True  # over groups
    flows: bool = True  # and over years
    picked: bool = False  # some rows were dropped
    counts: bool = False

    @property
    def groups(self):
        return [name for name in DIMENSIONS if name in self.rows]

    @property
    def keys(self):
        return ["year"] * bool(self.years) + self.groups


class IllTyped(Exception):
    pass


def require(holds):
    if not holds:
        raise IllTyped


def pooled(rows, keys, how):
    rows = rows.assign(all=0).groupby(["all", *keys]).value
    figures = rows.sum(min_count=1) if how == "total" else rows.agg(how)
    return figures.reset_index().drop(columns="all")


def read(measure, years, groups):
    rows = ROWS[ROWS.year.isin(years)].rename(columns={measure: "value"})
    return Table(pooled(rows, ["year", *groups], "total"), years)


def compare(table, step):
    require(len(table.years) > 1)
    wide = table.rows.assign(all=0).pivot(
        index=["all", *table.groups], columns="year", values="value"
    )
    wide = wide.reindex(columns=table.years)
    wide = wide.fillna(0) if table.counts and not table.picked else wide
    pairs = list(zip(table.years, table.years[1:], strict=False))
    stepwise = step["against"] == "previous"
    changes = []
    for old, new in pairs if stepwise else [(table.years[0], table.years[-1])]:
        change = wide[new] - wide[old]
        change = (
            100 * change / wide[old].abs().replace(0, np.nan) if step["as"] == "percent" else change
        )
        changes.append(change.rename("value").reset_index().assign(year=new))
    rows = pd.concat(changes).drop(columns=["all"] + ["year"] * (not stepwise))
    adds = table.adds and step["as"] == "difference"
    return Table(rows, table.years[1:] * stepwise, adds, flows=False, picked=table.picked)


def keep(table, step):
    require(table.groups or len(table.years) > 1)
    rows, bound = table.rows, step["keep"]["more_than"]
    if not step["throughout"]:
        return replace(table, rows=rows[rows.value > bound], picked=True)
    require(len(table.years) > 1)
    passes = (rows.value > bound).groupby([rows[name] for name in table.groups] or (lambda _: 0))
    rows = rows[(passes.transform("sum") == len(table.years)) & (rows.year == table.years[-1])]
    return replace(table, rows=rows, years=table.years[-1:], picked=True)


def rank(table, step):
    options, rows = step["rank"], table.rows.dropna(subset="value")
    require(set(options["within"]) <= set(table.groups))
    of_groups = set(table.groups) > set(options["within"])
    require(of_groups or len(table.years) > 1)
    within = options["within"] + ["year"] * (of_groups and bool(table.years))
    places = rows.assign(all=0, value=rows.value.round(9)).groupby(["all", *within]).value
    places = places.rank("min", ascending=options["order"] == "lowest")
    return replace(table, rows=rows[places <= options["limit"]], picked=True)


def summarize(table, step):
    how, over = step["summarize"], step["over"]
    of_time = over == ["time"]
    require(len(table.years) > 1 if of_time else set(over) <= set(table.groups))
    require(how != "total" or (table.adds and (table.flows or not of_time)))
    keys = [key for key in table.keys if key not in (["year"] if of_time else over)]
    rows = pooled(table.rows, keys, how)
    if of_time and how != "count" and not table.picked:
        rows = rows[pooled(table.rows, keys, "count").value == len(table.years)]
    adds, flows = how in ("total", "count"), how == "total" and table.flows
    return Table(rows, table.years * (not of_time), adds, flows, table.picked, how == "count")


STEPS = {"compare": compare, "keep": keep, "rank": rank, "summarize": summarize}


def random_step(draw, table, last):
    pick, kind = draw.choice, draw.choice(list(STEPS))
    group = [pick(table.groups or DIMENSIONS)]
    if kind == "compare":
        how = {"as": pick(["difference", "percent"]), "against": pick(["first", "previous"])}
        return {"compare": "time", **how}
    if kind == "keep":
        return {"keep": {"more_than": pick([-0.5, 2.75, 30.25])}, "throughout": draw.random() < 0.3}
    if kind == "rank":
        order = {"order": pick(["highest", "lowest"]), "limit": pick([1, 3])}
        return {"rank": order | {"within": pick([[], group])}}
    hows = ["total", "mean", "median"] + ["count"] * last
    return {"summarize": pick(hows), "over": pick([group, group, ["time"]])}


def random_plan(seed):
    """A request, and its result or else None if it is ill-typed."""
    draw = random.Random(seed)
    years, groups = YEARS[draw.randrange(3) :], draw.sample(DIMENSIONS, draw.randrange(3))
    table, then = read("visits", years, groups), []
    if (how := draw.choice(["", "", "per", "share"])) == "per":
        then.append({"combine": "per", "with": {"measure": "staff"}})
        table.rows["value"] /= read("staff", years, groups).rows.value
    elif how and groups:
        then.append({"share": groups[:1]})
        table.rows["value"] *= 100 / table.rows.groupby(["year", *groups[1:]]).value.transform(
            "sum"
        )
    table.rows["value"] = table.rows.value.astype(float).round(10)  # or two 100s could differ
    table = replace(table, adds=not then, flows=not then)
    request = {"periods": years, "by": groups, "then": then}
    for left in reversed(range(draw.randint(1, 4))):
        then.append(step := random_step(draw, table, last=not left))
        try:
            table = STEPS[next(iter(step))](table, step)
        except IllTyped:
            return request, None
    return request, table


def figures(rows, keys):
    """A count of none may be a zero, or no row. Changes that cancel may leave a last digit."""
    known = rows[rows.value.notna() & (rows.value.abs() > 1e-9)]
    return {tuple(row[:-1]): row[-1] for row in known[[*keys, "value"]].itertuples(index=False)}


@pytest.fixture(scope="module")
def ask(asker, tmp_path_factory):
    frame = ROWS.drop(columns="year")
    return asker(model_of(tmp_path_factory.mktemp("clinics"), PACK, clinics=frame))


@pytest.mark.parametrize(
    "seed", [*range(60), *(pytest.param(n, marks=pytest.mark.slow) for n in range(60, 600))]
)
def test_a_plan_agrees_with_pandas_or_is_refused_as_ill_typed(ask, seed):
    request, expected = random_plan(seed)
    if expected is None:
        with pytest.raises(Refusal):
            ask("visits", **request)
        return
    answer = ask("visits", **request)
    rows = pd.DataFrame(answer.outcome.rows, columns=list(answer.plan.columns))
    rows["value"] = rows[answer.plan.frame.figure.column].astype(float)
    assert figures(rows, expected.keys) == pytest.approx(figures(expected.rows, expected.keys))
    assert "{" not in answer.text and "None" not in answer.text
