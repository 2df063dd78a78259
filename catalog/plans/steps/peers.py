"""Peers: one entity beside the median of the others."""

from functools import partial

from catalog.errors import Refusal
from catalog.plans.frame import Figure, Frame
from catalog.plans.margins import Estimate
from catalog.plans.pipeline import Step
from catalog.plans.words.sentences import Sentences, Wording
from catalog.semantics.sql import aliased, name


class Peers(Step):
    peers: str  # the key of the one; the rows are already those that are like it

    def apply(self, frame: Frame) -> Frame:
        figure = frame.one_figure("A comparison with peers")
        if frame.periods or not frame.by_entity:
            raise Refusal("A comparison with peers takes one period at a time.")
        key = next(key for key in frame.keys if key.is_entity)
        own, lead = f"({key.holds(frame.model, self.peers)})", name(figure.column)
        estimate = Estimate(f"median({lead}) FILTER (WHERE NOT {own}) OVER ()")
        changes = {"title": "Median of its peers", "name": figure.name.after("peers' median")}
        median = figure.derived("median", estimate, column=frame.free("peer_median"), **changes)
        [label] = frame.phrases.labels(key.id, [self.peers])
        done = frame.then(
            "beside_peers",
            frame.select([*frame.columns, aliased(estimate.value, median.column)]),
            workings=(*frame.workings, median),
            order=(f"{own} DESC", f"{lead} DESC NULLS LAST", *frame.key_columns()),
            tell=partial(self._tell, key.column, label, median),
        )
        return done.saying(details=[f"{label} compared with its peers"])

    def _tell(self, column: str, label: str, median: Figure, said: Sentences) -> Wording:
        own, figure = said.known[0], said.figure
        against = f"a median of {own.cite(median)} at other {figure.place.full}"
        if str(own.cells[column]) != self.peers:
            return said.say(
                f"{said.when(own)}, {label} had no {figure.name.at()} to set against {against}"
            )
        text = f"the {figure.name.at(said.whose(own))} was {own.cite(figure)} {said.when(own)}"
        against = f"against {against}" if said.known[1:] else "and none of its peers reported one"
        return said.say(f"{text}, {against}", own.reference(figure))
