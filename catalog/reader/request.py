"""Builds the request that a question's mentions amount to, or says why there is none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from catalog.errors import Refusal
from catalog.measures import check_request, measure_for
from catalog.measures.resolve import resolve
from catalog.reader.entities import ask_state_or_entity, settle
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.selection import check_inclusions, parts_of, select, side_by_side
from catalog.reader.subject import Subject, find_subject
from catalog.reader.thresholds import read_thresholds
from catalog.reader.years import RELATIVE, file_year, read_years
from catalog.types import MeasureRequest, Mention, Rank, Rival

SPANS = ("from a year earlier", "over the last three years", "over the last five years")
MOST_OFFERS = 8


class Draft:
    """`offer` makes a rival from a label that can be read as a follow-up."""

    def __init__(
        self, said: Sequence[Mention], lexicon: Lexicon, offer: Callable[[str], Rival]
    ) -> None:
        self.said = list(said)
        self.lexicon = lexicon
        self.model = lexicon.model
        self.offer = offer
        self.notes: list[str] = []

    def request(self) -> MeasureRequest:
        """Raises Unplaced, Ambiguous or Refusal."""
        self._stop_at_gaps()
        subject = self._subject()
        subject.filters = self._named(subject)
        request = self._selected(subject)
        self._add_operations(request, subject)
        self._add_periods(request)
        read_thresholds(request, self._each("bound"), self.lexicon)
        check_request(self.model, MeasureRequest.model_validate(request.model_dump()))
        used = [*self.said, *subject.filters]
        self.notes = list(dict.fromkeys(filter(None, [*(each.note for each in used), *self.notes])))
        return request

    def _each(self, kind: str) -> list[Mention]:
        return [mention for mention in self.said if mention.kind == kind]

    def _options(self, name: str) -> list[Mention]:
        return [mention for mention in self._each("option") if mention.name == name]

    def _option(self, name: str) -> Any:
        given = self._options(name)
        if len({mention.values[0] for mention in given}) > 1 and name != "change":
            raise Unplaced(given)
        return given[-1].values[0] if given else None

    def _stop_at_gaps(self) -> None:
        for lacking in self._each("lacking"):
            raise Refusal(lacking.name)
        if unknown := self._each("unknown"):
            raise Unplaced(unknown)
        for mention in self._each("vague"):
            vague = self.lexicon.vocabulary.vague[mention.name]
            raise Ambiguous(vague.ask, [*map(self.offer, vague.options)], mention)

    def _subject(self) -> Subject:
        """With no measure of its own, "which colleges have over 5,000 students" lists that figure."""
        ranks = [each for rank in self._options("rank") for each in rank.about]
        bounds = [each for bound in self._each("bound")[:1] for each in bound.about]
        subject = find_subject(self.said, self.lexicon)
        if subject is None and (ranks or self._each("by")):
            subject = find_subject([*self.said, *(ranks or bounds)], self.lexicon)
        if subject is None:
            raise self._which_measure()
        ranked = find_subject(ranks, self.lexicon)
        if ranked and ranked.measure.id != subject.measure.id:
            raise Unplaced(self._options("rank"))
        if stray := [mention for mention in subject.left if not mention.values]:
            raise Unplaced(stray)
        for mention in subject.left:
            dimension = self.model.pack.dimensions[mention.name].title.lower()
            raise Refusal(
                f"{subject.measure.title} cannot be given by {dimension} (“{mention.words}”)."
            )
        return subject

    def _which_measure(self) -> Exception:
        if not any(each.kind in ("word", "name", "by") for each in self.said):
            return Unplaced(self.said)
        ids = self.lexicon.measures_near(self.said)[:MOST_OFFERS]
        rivals = [
            Rival(
                label=title, means=[Mention(words=title, kind="option", senses={"measure": [id]})]
            )
            for id in ids
            if (title := self.model.measures[id].title)
        ]
        return Ambiguous("Which figure would you like?", rivals)

    def _named(self, subject: Subject) -> list[Mention]:
        names, entity = self.lexicon.names, self.model.entity
        if not (names and entity):
            return subject.filters
        years = self._written_years(subject)
        kinds = [each for each in subject.filters if self.lexicon.describes_entities(each.name)]
        alone = (
            self.lexicon.cues[subject.measure.id].alone and len({each.name for each in kinds}) == 1
        )
        for mention in subject.filters:
            bare = mention.role == "bare" and alone and not self._each("by")
            if mention.kind == "word" and (mention.role == "doubtful" or bare):
                ask_state_or_entity(mention, names, entity.noun, years)
        picked = [
            each for each in kinds if not each.negated and each.role not in ("part", "likely")
        ]
        if any(each.kind == "name" for each in picked):
            if others := [each for each in picked if each.name != entity.dimension]:
                raise Unplaced(others)
        return [
            settle(each, names, years) if each.kind == "name" else each for each in subject.filters
        ]

    def _written_years(self, subject: Subject) -> list[int]:
        """When a named entity must have existed: the latest year written, or else the newest."""
        kind = self.model.period_kind(subject.measure.id)
        years = [
            file_year(each, kind) for each in self._each("period") if each.name not in RELATIVE
        ]
        with suppress(Refusal):
            years = years or [self._newest(MeasureRequest(measures=[subject.measure.id]))]
        return sorted(years)[-1:]

    def _selected(self, subject: Subject) -> MeasureRequest:
        for chosen in self._options("part"):
            for mention in subject.filters:
                mention.role = "part" if mention.name in chosen.values else ""
        selection = select(subject.filters, self.lexicon)
        check_inclusions(subject, selection, self.lexicon)
        if (
            self._each("everywhere")
            and self.lexicon.vocabulary.places.get("in") in selection.filters
        ):
            raise Unplaced(self._each("everywhere"))
        by = [self._breakdown(mention, subject) for mention in self._each("by")]
        share = []
        if "share" in subject.wants:
            marked = any(each.role in ("part", "likely") for each in subject.filters)
            ranked = self._option("rank") or self.lexicon.entity in by
            people = any(
                not self.lexicon.describes_entities(each.name)
                and each.name not in self.lexicon.vocabulary.wholes
                for each in subject.filters
            )
            share = (
                by if by and not (marked or people or ranked) else parts_of(subject, self.lexicon)
            )
        pooled = self._option("pooled")
        apart = (
            side_by_side(selection, subject, self.lexicon) if pooled is None else [*selection.lists]
        )
        apart = [name for name in apart if name not in share or selection.lists[name] == "versus"]
        request = MeasureRequest(
            measures=[subject.measure.id],
            filters=selection.filters,
            exclude=selection.exclude,
            share=share,
        )
        request.by = list(dict.fromkeys([*by, *(apart if pooled != "true" else [])]))
        if self._option("gap"):
            if len(selection.lists) != 1:
                raise Unplaced(self._options("gap"))
            gap = next(iter(selection.lists))
            request.gap = None if gap == self.lexicon.entity else gap
            request.by = [name for name in request.by if name != request.gap]
        return request

    def _breakdown(self, mention: Mention, subject: Subject) -> str:
        taken = self.lexicon.dimensions_of(subject.measure.id)
        return next((name for name in mention.senses if name in taken), mention.name)

    def _add_operations(self, request: MeasureRequest, subject: Subject) -> None:
        request.population = self._option("population")
        request.constant_dollars = self._option("constant_dollars") == "true"
        request.peers = bool(self._option("peers"))
        request.same_institutions = bool(self._option("same_institutions"))
        request.across = self._option("across") or ("mean" if "average" in subject.wants else None)
        if request.across and "percentile" in subject.measure.always_by:
            raise Unplaced(self._options("across"))
        if self._option("change") or (self._option("scale") and len(self._each("period")) > 1):
            request.change = self._option("scale") or "difference"
        elif self._option("scale") == "percent" and subject.measure.unit != "percent":
            raise Unplaced(self._options("scale"))
        if order := self._option("rank"):
            request.rank = self._rank(order)
        elif self._option("limit"):
            raise Unplaced(self._options("limit"))
        request.measures += [self._other_measure(each) for each in self._each("second")]
        for per in self._each("per"):
            if not subject.measure.additive or request.per not in (None, self._other_measure(per)):
                raise Unplaced([per])
            request.per = self._other_measure(per)

    def _rank(self, order: Any) -> Rank:
        """The biggest drop is the lowest change; the smallest of either cannot be told by sorting."""
        if self._option("change") == "down":
            if order == "lowest":
                raise Unplaced(self._options("rank"))
            order = "lowest"
        return Rank(order=order, limit=self._option("limit") or 10)

    def _other_measure(self, mention: Mention) -> str:
        subject = find_subject(mention.about, self.lexicon)
        if subject is None or subject.left or subject.filters or subject.wants:
            raise Unplaced([mention])
        return subject.measure.id

    def _add_periods(self, request: MeasureRequest) -> None:
        periods = self._each("period")
        kind = self.model.period_kind(measure_for(self.model, request).id)
        moving = any(each.name == "change" for bound in self._each("bound") for each in bound.about)
        changing = bool(request.change) or moving
        years = read_years(periods, kind, lambda: self._newest(request), changing)
        trend = self._option("trend")
        if changing and len(years.years) < 2 and not (trend and not periods):
            raise Ambiguous("A change over which period?", [*map(self.offer, SPANS)])
        years.continuous = not changing and (years.continuous or bool(trend))
        request.periods = (
            ["all"] if trend and len(years.years) < 2 and not periods else years.periods
        )
        if trend and len(years.years) == 1:
            raise Unplaced(self._options("trend"))
        self.notes += years.notes
        for period in (
            each for per in self._each("per") for each in per.about if each.kind == "period"
        ):
            other = self.model.period_kind(request.per or "")
            if [file_year(period, other) + other.starts - kind.starts] != years.years:
                raise Refusal("One measure can be divided by another only within a school year.")

    def _newest(self, request: MeasureRequest) -> int:
        undated = request.model_copy(
            update={"periods": [], "change": None, "same_institutions": False}
        )
        year = resolve(self.model, undated).years[-1]
        if year is None:
            raise Refusal("This data has no periods.")
        return year
