"""Reads one message of a thread against one data set."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from catalog.errors import Refusal
from catalog.reader.draft import draft
from catalog.reader.grammar import parse
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.places import is_place
from catalog.reader.proposals import is_a_group, propose, standing
from catalog.reader.said import Said
from catalog.reader.scan import Scanner
from catalog.reader.subject import find_subject
from catalog.reader.terms import definition
from catalog.reader.threads.doubts import require_a_clear_sequel, require_a_step
from catalog.reader.threads.earlier import means_the_winners, take_the_one_before, with_winners
from catalog.reader.threads.merging import follows, merge
from catalog.reader.threads.replies import (
    chosen_rival,
    narrowed,
    referred_to,
    replied,
    take_reference,
    widened,
    with_number,
    with_rival,
    without_forgotten,
)
from catalog.reader.threads.resume import mentions_for
from catalog.reader.threads.sequels import Sequel, afresh
from catalog.reader.threads.wording import Wording, is_marked, read_now_as_next
from catalog.types import Mention, Reading, Rival


@dataclass(frozen=True)
class Conversation:
    scanner: Scanner
    history: Sequence[Reading]

    @property
    def lexicon(self) -> Lexicon:
        return self.scanner.lexicon

    def read(self, message: str) -> Reading:
        said: list[Mention] = []
        try:
            said = self._said(message)
            return self._reading(said)
        except Unplaced as unplaced:
            return Reading(unexplained=unplaced.words, said=said)
        except Ambiguous as doubt:
            said = said or (self._in_force(self.history[-1]) if self.history else [])
            rivals = [self._rival(each) if isinstance(each, str) else each for each in doubt.rivals]
            return Reading(
                ask=doubt.ask, rivals=rivals, said=said, asked=place_of(doubt.about, said)
            )
        except Refusal as refusal:
            if said:
                return self._refused(str(refusal), said)
            lost = Mention(words=message, kind="unknown")  # so that no follow-up passes over it
            return Reading(obstacle=str(refusal), said=[*self._in_force(self.history[-1]), lost])
        except ValidationError:
            return Reading(
                obstacle="That is too much for one question. Ask it in parts.", said=said
            )

    def _reading(self, said: list[Mention]) -> Reading:
        if said and said[0].kind == "define":
            return Reading(proposal=propose(said, self.lexicon))
        choices = standing(self.scanner.terms, said, self.lexicon)
        return draft([*said, *choices], self.lexicon).model_copy(update={"said": said})

    def _refused(self, reason: str, said: list[Mention]) -> Reading:
        """Offer the narrower questions that the data does answer, if there are any."""
        subject = find_subject(said, self.lexicon)
        labels = self.lexicon.cues[subject.measure.id].narrower if subject else []
        if offered := [label for label in labels if self._answers(said, self._parse(label))]:
            rivals = [Rival(label=label) for label in offered]
            return Reading(ask=f"{reason} Would this do?", rivals=rivals, said=said)
        unknown = [mention.words for mention in said if mention.kind == "unknown"]
        return Reading(obstacle=reason, unexplained=unknown, said=said)

    def _answers(self, said: list[Mention], added: list[Mention]) -> bool:
        if all(any(new.senses == old.senses for old in said) for new in added):
            return False
        with suppress(Unplaced, Ambiguous, Refusal):
            return bool(draft(merge(said, added, self.lexicon), self.lexicon))
        return False

    def _rival(self, label: str) -> Rival:
        return Rival(label=label[0].upper() + label[1:], means=self._parse(label))

    def _parse(self, text: str) -> list[Mention]:
        return parse(self.scanner.scan(text), self.lexicon)

    def _said(self, message: str) -> list[Mention]:
        """All that is in force once the message is added to the thread."""
        if choice := chosen_rival(message, self.history, self.lexicon):
            reading, rival = choice
            if rival.means:
                return with_rival(reading, rival)
            return merge(reading.said, self._parse(rival.label), self.lexicon)
        if defined := definition(message):
            name, meaning = defined[0], self._parse(defined[1])
            if is_a_group(meaning, self.lexicon):
                return [name, *meaning]
        thread = [each for each in self.history if each.said or each.request or each.unexplained]
        return self._follow(message, thread) if thread else self._parse(message)

    def _follow(self, message: str, thread: Sequence[Reading]) -> list[Mention]:
        sentence, last = self.scanner.scan(message), thread[-1]
        wording = Wording.of(sentence, self.lexicon)
        if not wording.asks:
            read_now_as_next(sentence)
        marked = is_marked(sentence) or sentence.has("back")
        if (wanted := take_reference(sentence)) is not None:
            last, marked = referred_to(wanted, thread, self.lexicon), True
        old = self._in_force(last)
        edited = narrowed(message, last, self.lexicon) if wanted is None else None
        edited = edited or widened(old, sentence, self.lexicon) or with_number(old, sentence)
        if edited := edited or without_forgotten(message, sentence, old):
            return edited
        for pointer in sentence.each("one") if last.asked is not None else ():
            pointer.remove()
        new = parse(sentence, self.lexicon)
        if not new:
            return [] if wanted is None else merge(old, new, self.lexicon)
        placed = any(is_place(each, self.lexicon) for each in new)
        replying = last.ask and not (wording.asks or placed)
        if not (marked or replying or follows(old, new, self.lexicon, wording.asks)):
            return afresh(old, new, self.lexicon)
        if last.asked is not None:
            old, new = replied(old[last.asked], old, new, self.lexicon)
        before = thread[-2].said if last is thread[-1] and thread[:-1] else []
        return self._merged(Sequel(before, old, new, wording, self.lexicon), last)

    def _merged(self, sequel: Sequel, last: Reading) -> list[Mention]:
        asides = Said(sequel.new).each("aside")
        sequel.new = [each for each in sequel.new if each not in asides]
        if last.ask or not sequel.new:
            return merge(sequel.old, [*sequel.new, *asides], self.lexicon)
        if means_the_winners(sequel):
            sequel.old = with_winners(sequel.old, sequel.new, last.request, self.lexicon)
        else:
            take_the_one_before(sequel)
        sequel.adjust()
        require_a_clear_sequel(sequel)
        merged = merge(sequel.old, sequel.new, self.lexicon)
        if last.request:
            require_a_step(sequel, self._in_force(last), merged)
        return [*merged, *asides]

    def _in_force(self, reading: Reading) -> list[Mention]:
        if reading.said:
            return reading.said
        if reading.request:
            return mentions_for(reading.request, self.lexicon)
        return [Mention(words=words, kind="unknown") for words in reading.unexplained]


def place_of(mention: Mention | None, said: Sequence[Mention]) -> int | None:
    if mention is None:
        return None
    alike = (
        at
        for at, each in enumerate(said)
        if (each.words, each.kind) == (mention.words, mention.kind)
    )
    return next(alike, None)
