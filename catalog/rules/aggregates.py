"""The kinds of aggregate that the rules tell apart."""

from sqlglot import exp

from catalog.rules.lineage.graph import Aggregate, Scan, Value

MEANS = (exp.Avg, exp.Median, exp.Quantile, exp.PercentileCont, exp.PercentileDisc)
SPREADS = (exp.Stddev, exp.StddevPop, exp.StddevSamp, exp.Variance, exp.VariancePop, exp.Corr)
COUNTS = (exp.Count, exp.CountIf)


def is_sensitive(aggregate: Aggregate) -> bool:
    """Whether a row too many changes it, as it does not change a maximum or a distinct count."""
    if aggregate.is_a(*COUNTS):
        return not aggregate.distinct
    return aggregate.is_a(exp.Sum, *MEANS, *SPREADS)


def counts_rows(aggregate: Aggregate) -> bool:
    return aggregate.is_a(*COUNTS)


def scans_read(aggregate: Aggregate) -> list[Scan]:
    """The stored tables whose values it takes, or whose rows it counts."""
    read = {field.scan for argument in aggregate.arguments for field in argument.fields}
    return [scan for scan in aggregate.block.scans if scan in read or counts_rows(aggregate)]


def written(value: Value, most: int = 80) -> str:
    text = value.node.sql("duckdb", normalize_functions="lower")
    return text if len(text) <= most else f"{text[:most]}…"
