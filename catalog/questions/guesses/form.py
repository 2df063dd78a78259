"""How well a whole plan's form suits the question's: what it gives, and what it leaves unsaid."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.figures import Wanted
from catalog.questions.guesses.guess import Guess
from catalog.questions.guesses.likeness import Likeness, stem, stems_in
from catalog.questions.guesses.tables import Table

NAMING = {"rank", "rank_periods", "steepest", "top_few", "values", "first", "last"}
LISTING = {"breakdown", "side_by_side"}
TESTED = 0.5  # the share of the rows that pass a test, for want of knowing
UNEXPLAINED = 0.25


class Form:
    def __init__(self, table: Table, likeness: Likeness) -> None:
        self.table, self.clues = table, likeness.clues
        clues = self.clues
        self._signs = [f"cue_{kind}" for kind in clues.kinds]
        self._signs += ["always", *self._of_the_table()]
        headers = {each for column in table.columns for each in stems_in(column.title)}
        self._classes = [self._class(at, headers) for at in range(len(clues.words))]
        self._cues = [(kind, each.span) for kind in clues.kinds for each in [clues.cue(kind)]]
        self.suits = cache(self._suits)

    def _of_the_table(self) -> list[str]:
        table, figures = self.table, sum(each.is_figure for each in self.table.columns)
        kinds = {
            "one_figure": figures == 1,
            "of_words": len(table.columns) > 2 * figures,
            "yearly": table.yearly,
            "dated": table.grain and not table.yearly,
            "with_a_total": any(each.is_figure and each.is_total for each in table.columns),
            "of_like_columns": table.across
            and table.across.distinct > 2
            and table.unevenness < 0.3,
            "of_things": any(
                each.dimension and each.distinct == table.size for each in table.columns
            ),
        }
        return [f"table_{kind}" for kind, is_so in kinds.items() if is_so]

    def _class(self, at: int, headers: set[str]) -> str:
        clues, word = self.clues, self.clues.words[at]
        kinds = {
            "period": any(at in each.at for each in clues.periods),
            "number": any(at in each.at for each in clues.numbers),
            "idle": at in clues.idle,
            "header": stem(word.key) in headers,
            "cue": at in clues.cued,
            "name": word.capitalised and at > 0 and not word.set_off,
        }
        return next((kind for kind, is_so in kinds.items() if is_so), "other")

    def judged(self, guess: Guess) -> Guess:
        wanted, traits = guess.wanted, dict[str, float]()
        for at, each in guess.said.words.items():
            name = f"explains_{self._classes[at]}"
            traits[name] = traits.get(name, 0) + each
            if at not in self.clues.asking:
                traits["explains_aside"] = traits.get("explains_aside", 0) + each
        for kind, span in self._cues:
            if sum(guess.said.words.get(at, 0) for at in span) < UNEXPLAINED:
                traits[f"ignores_{kind}"] = 1
        figure = self._figure(wanted)
        last = (figure, *guess.form)[-1]
        gives = "name" if last in NAMING else "table" if last in LISTING else "number"
        form = (
            f"gives_{gives}",
            figure,
            *guess.form,
            *["of_a_rate"] * (wanted.column.role == "rate"),
        )
        traits["columns_uneven"] = self.table.unevenness * self._joins_columns(guess)
        rows = self._rows_left(guess)
        said = (guess.said + self.suits(form)).having(
            **traits,
            **{f"{rows}:{each}": 1 for each in form},
            **{f"{figure}:{step}": 1 for step in guess.form},
            **{f"{one}:{other}": 1 for one, other in pairwise(guess.form)},
        )
        return replace(guess, said=said)

    def _joins_columns(self, guess: Guess) -> bool:
        return guess.wanted.column is self.table.across and not guess.wanted.columns[1:]

    def promise(self, guess: Guess) -> float:
        """Of a plan that may gain more steps."""
        return guess.said.score + self.suits((self._figure(guess.wanted), *guess.form)).score

    def _figure(self, wanted: Wanted) -> str:
        if wanted.column is self.table.across:
            return "columns"
        return "total" if wanted.adds and wanted.figure == "own" else wanted.figure

    def _suits(self, form: tuple[str, ...]) -> Evidence:
        """Which cues go with which figures and steps is all in the weights."""
        return NOTHING.having(**{f"{sign}:{each}": 1 for sign in self._signs for each in form})

    def _rows_left(self, guess: Guess) -> str:
        """Roughly: one row is not counted or ranked, and has no average."""
        table, rows = self.table, float(self.table.size)
        if guess.wanted.column is table.across:
            rows *= table.across.distinct
        for id, values in guess.picks().items():
            column = next(
                (each for each in (*table.columns, table.across) if each and each.dimension == id),
                None,
            )
            rows *= len(values) / max(1, column.distinct) if column else TESTED
            rows *= not {"highest", "lowest"} & {*values}
        if table.grain and table.first and table.last and (guess.days or table.yearly):
            one = guess.days[0].grain == table.grain if guess.days else not guess.over_years
            periods = max(
                (each.distinct for each in table.columns if each.role == "period"), default=1
            )
            rows /= periods if one and table.grain not in guess.steps.get("by", ()) else 1
        return "one_row" if rows < 1.5 else "some_rows" if rows < table.size else "all_rows"
