"""A request in words that stand alone, and as the mentions that would ask for it."""

from collections.abc import Iterator

from catalog.measures import measure_for
from catalog.measures.coverage import span_of
from catalog.measures.values import label_of, read_filters
from catalog.reader.lexicon import Lexicon
from catalog.reader.words import listed
from catalog.types import Filters, MeasureRequest, Mention, Threshold

BOUNDS = ("at_least", "more_than", "at_most", "less_than")


def restate(request: MeasureRequest, lexicon: Lexicon) -> str:
    model = lexicon.model
    subject = listed(model.measures[id].title for id in request.measures)
    details = "; ".join(filter(None, clauses(request, lexicon)))
    return f"{subject}: {details}" if details else subject


def clauses(request: MeasureRequest, lexicon: Lexicon) -> Iterator[str | None]:
    model = lexicon.model
    whole = {name: ids for name, ids in request.filters.items() if name not in request.share}
    part = {name: ids for name, ids in request.filters.items() if name in request.share}
    yield request.per and f"per unit of {model.measures[request.per].title.lower()}"
    yield filters_in_words(whole, lexicon)
    yield f"excluding {filters_in_words(request.exclude, lexicon)}" if request.exclude else None
    yield request.population and model.population(request.population).title
    yield from (threshold_in_words(each, lexicon) for each in request.thresholds)
    yield f"percent share {filters_in_words(part, lexicon)}".strip() if request.share else None
    yield (
        "by " + listed(model.dimension(id).title.lower() for id in request.by)
        if request.by
        else None
    )
    yield request.gap and "the first less the second"
    yield request.across and f"{request.across} of each one's own figure"
    yield "beside its peers" if request.peers else None
    yield request.change and {"difference": "change", "percent": "percent change"}[request.change]
    yield f"{request.rank.order} first" if request.rank else None
    yield "in constant dollars" if request.constant_dollars else None
    yield periods_in_words(request, lexicon)


def filters_in_words(filters: Filters, lexicon: Lexicon) -> str:
    return ", ".join(
        listed(value_in_words(name, value, lexicon) for value in values)
        for name, values in filters.items()
    )


def value_in_words(name: str, value: str | int, lexicon: Lexicon) -> str:
    if (
        name == lexicon.entity
        and lexicon.names
        and (entity := lexicon.names.entities.get(int(value)))
    ):
        return entity.name
    label = label_of(lexicon.model, lexicon.model.dimension(name), str(value))
    return f"from {label}" if name == lexicon.vocabulary.places.get("from") else label


def threshold_in_words(threshold: Threshold, lexicon: Lexicon) -> str:
    title = lexicon.model.measure(threshold.measure).title.lower()
    among = f" ({filters_in_words(threshold.filters, lexicon)})" if threshold.filters else ""
    unit = "%" if threshold.share or threshold.change == "percent" else ""
    limits = [
        f"{name.replace('_', ' ')} {value:,.10g}{unit}"
        for name in BOUNDS
        if (value := getattr(threshold, name)) is not None
    ]
    return f"with {'a change in ' if threshold.change else ''}{title}{among} {listed(limits)}"


def periods_in_words(request: MeasureRequest, lexicon: Lexicon) -> str | None:
    measure = measure_for(lexicon.model, request)
    if request.periods == ["all"] or not request.periods:
        return measure.period and (
            "every loaded period" if request.periods else "newest loaded period"
        )
    kind = lexicon.model.period_kind(measure.id)
    return kind.listed(year for period in request.periods for year in span_of(kind, period))


def mentions_for(request: MeasureRequest, lexicon: Lexicon) -> list[Mention]:
    """For a turn that a model answered. What cannot be carried on is kept as not understood."""
    model = lexicon.model
    options = {
        "measure": model.measure(request.measures[0]).id,
        "population": request.population,
        "across": request.across,
        "change": request.change and "up",
        "scale": request.change,
        "rank": request.rank and request.rank.order,
        "limit": request.rank and request.rank.limit,
        "constant_dollars": request.constant_dollars and "true",
        "trend": request.periods == ["all"] and "all",
    }
    said = [
        Mention(words=str(value), kind="option", senses={name: [value]})
        for name, value in options.items()
        if value
    ]
    said += [
        Mention(words=name, kind="by", senses={model.dimension(name).id: []}) for name in request.by
    ]
    said += [*filter_mentions(request, lexicon), *period_mentions(request, lexicon)]
    others = (
        request.measures[1:],
        request.thresholds,
        request.share,
        request.per,
        request.gap,
        request.peers,
        request.same_institutions,
    )
    return (
        [*said, Mention(words="the last answer's conditions", kind="unknown")]
        if any(others)
        else said
    )


def filter_mentions(request: MeasureRequest, lexicon: Lexicon) -> Iterator[Mention]:
    for negated, filters in ((False, request.filters), (True, request.exclude)):
        for name, ids in read_filters(lexicon.model, filters).items():
            values: list[str | int | float] = [
                int(id) if lexicon.model.is_entity(name) else id for id in ids
            ]
            yield Mention(words=", ".join(ids), kind="word", senses={name: values}, negated=negated)


def period_mentions(request: MeasureRequest, lexicon: Lexicon) -> Iterator[Mention]:
    kind = lexicon.model.period_kind(measure_for(lexicon.model, request).id)
    for period in request.periods if request.periods != ["all"] else ():
        span = span_of(kind, period)
        for year, role in {span[-1]: "until", span[0]: ""}.items():
            yield Mention(
                words=kind.in_short(year), kind="period", senses={"year": [year]}, role=role
            )
