"""Dates such as 03/04/2021, in a file where no other date shows which part is the month."""

from catalog.sources.files.cells.dates import read_date
from catalog.sources.files.ledger import Ledger
from catalog.sources.files.meaning.fields import FIGURES
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted

ABOUT = "dates"
GUESS = "mdy"


def date_order(ledger: Ledger, family: str) -> str:
    """How to load them."""
    reply = ledger.replies.get(f"{family}.{ABOUT}")
    return reply.choice if reply else GUESS


def ask_date_order(profile: Profile) -> None:
    """If they are the table's time, all that was learned of its figures rests on the guess."""
    if not (fields := [each for each in profile.fields if each.column.two_ways]):
        return
    cell = fields[0].column.two_ways
    days = {order: each[0] for order in ("mdy", "dmy") if (each := read_date(cell, order))}
    named = {order: f"{day:%B} {day.day}" for order, day in days.items()}
    judgement = profile.judge(
        ABOUT,
        f"In {fields[0].quoted}, is {quoted(cell)} {' or '.join(named.values())}?",
        {order: f"{quoted(cell)} is {day}" for order, day in named.items()},
        GUESS,
    )
    if judgement.taken:
        return
    profile.notes.append(
        f"{fields[0].name}: {quoted(cell)} may have its month or its day first, and no other row "
        "tells. Reply when you are asked, or pass --dates mdy or --dates dmy."
    )
    if profile.timing and profile.timing.field in fields:
        profile.timing.unsure, profile.timing.grain = True, "day"
        fields += profile.each(*FIGURES)
    profile.ask(judgement, fields, rows="TRUE")
