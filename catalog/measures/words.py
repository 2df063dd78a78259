"""All that a query is called, with the thresholds that its entities meet."""

from functools import cached_property

from catalog.measures.criteria import Criterion, indefinite
from catalog.measures.directory import names
from catalog.measures.model import Model
from catalog.measures.periods import Year
from catalog.measures.phrases import COUNT, MAX_NAMED, with_article
from catalog.measures.query import Figure, Limit, Query
from catalog.measures.subjects import Subjects
from catalog.prose import listed


class Words(Subjects):
    def __init__(
        self, model: Model, query: Query, ranked: dict[Year, tuple[str, ...]] | None = None
    ) -> None:
        """`ranked` has the keys that a ranked threshold keeps, once they have been looked up."""
        super().__init__(model, query)
        self.ranked = ranked or {}

    @cached_property
    def ranked_names(self) -> dict[str, str]:
        keys = dict.fromkeys(key for keys in self.ranked.values() for key in keys)
        return names(self.model, tuple(keys), self.query.years[-1])

    @property
    def names_the_ranked(self) -> bool:
        """Whether `place` names them, as it does the one at the top and those tied with it."""
        alike = len(set(self.ranked.values())) == 1
        return self.keeps_one and alike and 0 < len(self.ranked_names) <= MAX_NAMED

    def place(self, figure: Figure, *, population: bool = True) -> str:
        """The entities that the figure is about; for a share, those of its whole."""
        slice = figure.whole if figure.whole and self.query.request.share else figure.slice
        where = self.where(slice, population=population)
        if not self.query.shares_thresholds:
            return self.meeting(where)
        judged = listed([*dict.fromkeys(map(self.judged, self.query.limits))])
        link = "and" if " that " in where else "that"
        return f"{where or self.noun} {link} reported {judged}" if judged else where

    def part(self, figure: Figure) -> str:
        if not self.query.shares_thresholds:
            return super().part(figure)
        kinds, where = self.part_apart(figure)
        return " at ".join(filter(None, [kinds, self.meeting(where)]))

    def meeting(self, where: str) -> str:
        """Those of some entities that meet the thresholds."""
        ranking = self.query.ranking
        if ranking and len(self.query.named) > 1 and where:
            where = f"the {self.noun} listed"
        bounded = [self.threshold(limit) for limit in self.query.limits if limit is not ranking]
        if bounded:
            link = "and had" if " that " in where else "with"
            where = f"{where or self.noun} {link} {listed(bounded)}"
        if not ranking:
            return where
        among = f" among {where}" if where not in ("", self.noun) else ""
        return self._top(ranking, self.threshold(ranking) + among)

    def threshold(self, limit: Limit) -> str:
        """Such as "at least 10,000 freshman applications in fall 2019"."""
        return f"{Criterion(self.model, limit)} {self._periods(limit)}".strip()

    def judged(self, limit: Limit) -> str:
        """What the whole of a share of entities reported."""
        if not limit.pool:
            return ""
        own = Subjects(self.model, limit.pool)
        subject = own.measured(own.of(limit.pool.figure))
        return f"the {subject}" if subject.startswith(COUNT) else indefinite(subject)

    def is_dated(self, limit: Limit) -> bool:
        """Whether a threshold's words must give its periods."""
        threshold = limit.threshold
        if threshold.periods or threshold.change or self.query.shown != self.query.years:
            return True
        mixed = any(each.query.kind != self.query.kind for each in self.query.limits)
        return len(limit.query.dated) == 1 and mixed

    def _periods(self, limit: Limit) -> str:
        own = Subjects(self.model, limit.query)
        if limit.threshold.change:
            return own.span
        if self.is_dated(limit):
            return listed([own.when(year) for year in limit.query.dated])
        return "in each period" if limit.yearly and limit.threshold.rank else ""

    def _top(self, ranking: Limit, had: str) -> str:
        assert ranking.threshold.rank and self.model.entity
        if self.names_the_ranked:
            named = [with_article(name) for name in self.ranked_names.values()]
            if len(named) > 1:
                return f"{listed(named)} together (which tied for {had})"
            return f"{named[0]} (which had {had})"
        count = ranking.threshold.rank.limit
        tied = " (and any tied)" if any(len(x) > count for x in self.ranked.values()) else ""
        who = self.model.entity.singular if count == 1 else f"{count:,} {self.noun}"
        return f"the {who}{tied} with {had}"
