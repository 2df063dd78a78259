"""Dates such as 03/04/2021, in a file where no other date shows which part is the month."""

from catalog.errors import Refusal
from catalog.sources.files.cells.dates import read_date
from catalog.sources.files.ledger import Ledger
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted

ABOUT = "dates"
GUESS = "mdy"


def date_order(ledger: Ledger, family: str) -> str:
    """How to load them."""
    reply = ledger.replies.get(f"{family}.{ABOUT}")
    return reply.choice if reply else GUESS


def ask_date_order(profile: Profile) -> None:
    """If they are the table's time, nothing can be learned of its figures without their order."""
    if not (fields := [each for each in profile.fields if each.column.two_ways]):
        return
    first = fields[0]
    cell = first.column.two_ways
    days = {order: each[0] for order in ("mdy", "dmy") if (each := read_date(cell, order))}
    named = {order: f"{day:%B} {day.day}" for order, day in days.items()}
    judgement = profile.judge(
        ABOUT,
        f"In {first.quoted}, is {quoted(cell)} {' or '.join(named.values())}?",
        {order: f"{quoted(cell)} is {day}" for order, day in named.items()},
        GUESS,
    )
    if judgement.taken:
        return
    doubt = (
        f"{profile.frame.family.place(first.name, cell)}: the date {quoted(cell)} in {first.name} "
        "may have its month or its day first, and no other row tells."
    )
    if profile.timing and profile.timing.field in fields:
        raise Refusal(f"{doubt} Pass --dates mdy or --dates dmy.")
    profile.notes.append(f"{doubt} Reply when you are asked, or pass --dates mdy or --dates dmy.")
    profile.ask(judgement, fields, rows="TRUE")
