"""From some rows and a figure to whole plans: in three stages, each of which may add a step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from catalog.questions.guesses.comparisons import Comparer
from catalog.questions.guesses.evidence import varied
from catalog.questions.guesses.figures import Wanted, likely_figures, named_figures
from catalog.questions.guesses.form import Form
from catalog.questions.guesses.groups import Grouper
from catalog.questions.guesses.guess import Guess
from catalog.questions.guesses.labels import Labels
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.narrowing import Narrower
from catalog.questions.guesses.periods import likely_periods, said_twice
from catalog.questions.guesses.rows import Rows, likely_rows
from catalog.questions.guesses.tables import Table

BEAM = 200
TOPIC = 0.35  # what a word of the file's own name counts for


def likely_plans(table: Table, labels: Sequence[Labels], likeness: Likeness) -> list[Guess]:
    named, form = named_figures(table, likeness), Form(table, likeness)
    comparer, grouper = Comparer(table, likeness.clues, named), Grouper(table, likeness)
    narrowings = [*Narrower(table, likeness, named).narrowings(labels)]
    narrowings += said_twice([*likely_periods(table, likeness)])
    figures = [e for e in likely_figures(table, named, likeness) if e.column.measure(e.figure)]
    found = [
        _begun(each, rows, table, likeness) for rows in likely_rows(narrowings) for each in figures
    ]
    for stage in (comparer.within_a_period, comparer.over_time, grouper.across):
        found = varied(found, 2 * BEAM, form.promise, _kind)
        found += [new for each in found for new in stage(each)]
    whole = varied(
        (e for e in found if _says_which_columns(e, table)), 3 * BEAM, form.promise, _kind
    )
    timed = (new for each in whole for new in _in_time(each, table, likeness))
    return varied(map(form.judged, timed), BEAM, lambda each: each.said.score, _kind)


def _begun(wanted: Wanted, rows: Rows, table: Table, likeness: Likeness) -> Guess:
    own = likeness.clues.content(wanted.said)
    others = [each for each in rows.parts if each.column is not wanted.column]
    taken = own & {at for each in others for at in each.said.words}
    tested = [e for e in rows.parts if e.column is wanted.column and not e.excluded]
    when = wanted.figure in ("first", "last")
    said = (rows.said + wanted.said + likeness.topic(table.title) * TOPIC).having(
        figure_words_taken=len(taken) / len(own) if own and wanted.figure != "count" else 0,
        figure_tested=bool(tested) and wanted.column.is_figure,
        figure_tested_for_presence=any(not e.limits or e.limits[0][1] == 0 for e in tested),
        time_given=when and any(e.days and e.days[0].grain for e in rows.parts),
        time_of_a_test=when and any(e.column and not e.is_label for e in rows.parts),
        label_tested=bool(tested) and not wanted.column.is_figure,
    )
    return Guess(wanted, (*rows.parts, *wanted.columns), said)


def _says_which_columns(guess: Guess, table: Table) -> bool:
    across = table.across if guess.wanted.column is table.across else None
    return not across or bool(guess.wanted.columns) or across.dimension in guess.steps.get("by", ())


def _in_time(guess: Guess, table: Table, likeness: Likeness) -> Iterator[Guess]:
    """Two periods are for comparing. Where figures are yearly, several years may be pooled."""
    days, steps, clues = guess.days, guess.steps, likeness.clues
    guess = guess.having(two_periods_uncompared="change" not in steps and bool(days[1:]))
    figures = filter(None, (guess.wanted, guess.other))
    poolable = all(each.column.measure(each.figure, over_years=True) for each in figures)
    if table.yearly and "year" in steps.get("by", ()):
        in_one_pass = poolable and not table.style
        yield replace(guess, over_years=in_one_pass)
    elif not table.yearly or "change" in steps or (days and days[0].grain):
        yield guess
    else:
        if poolable:
            said = guess.said + clues.cue("ever") + clues.cue("total") * 0.5
            yield replace(guess, said=said, over_years=True).having(
                all_years=not days,
                years_pooled=bool(days),
                all_years_of_a_rate=not guess.wanted.adds,
            )
        yield guess.having(newest_year=not days, years_apart=bool(days))


def _kind(guess: Guess) -> object:
    return guess.wanted.figure, guess.wanted.column.title, guess.form
