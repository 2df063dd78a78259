"""Cuts a sentence into clauses, each about one thing, and says what each figure is of it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from catalog.questions.drafts.figures import WrittenFigure, find_figures

Role = Literal["level", "start", "change", "part", "whole"]

SLOT = "§"  # where a figure was
UP = (
    r"r[io]s(?:e|es|en|ing)|gr[eo]w(?:s|n|th|ing)?|(?:increas|surg)(?:e|es|ed|ing)|up|uptick|raised"
    r"|(?:climb|jump|gain|soar|swell|balloon|expand|rebound|add)(?:s|ed|ing)?"
    r"|(?:(?<=§ )|(?=.* than))(?:more|higher(?! ed)|larger|bigger|greater)"
)
DOWN = (
    r"fell|fall(?:en|ing)|fall(?= of §)|drop(?:s|ped|ping)?|(?:declin|decreas)(?:e|es|ed|ing)|down"
    r"|shr[aui]nk(?:s|ing)?|dip(?:s|ped)?|slip(?:s|ped)?|slid|plung(?:e|ed)|plummeted|tumbled|sank"
    r"|lost|loss|shed|cut|lowered|(?:(?<=§ )|(?=.* than))(?:fewer|less|lower|smaller)"
)
# Not as in "25 and up", "colleges that grew", "growing colleges" and "less than two years".
DIRECTION = re.compile(
    r"(?<!\d and )(?<!\d or )(?<!two or )(?<!one or )(?<!s that )(?<!s who )"
    rf"\b(?:(?:went|gone|edged|inched|ticked|shot) )?(?:(?P<up>{UP})|{DOWN})\b"
    r"(?!-| than (?:\$?\d{1,3}\b|two|four)|(?<=ing) (?!by|to|from|since|in|between)[a-z])",
    re.IGNORECASE,
)
YEAR = r"(?:the )?(?:fall |fiscal (?:year )?|FY ?)?(?:of )?(?:19|20)\d\d"
# Where one clause gives way to the next, the surest first.
JOINS = (
    r"[;:]|, (?:and|with)\b"
    r"|,? (?:while|whereas|but|compared (?:with|to)|versus|vs\.?|including)(?= )",
    r" and(?= (?:an? )?$)",
    rf" and(?! {YEAR})(?= )",
    r"(?:,(?= )|[—–(]| --? )(?!.*(?:, |[—–(]| --? ))",
)
LINKS = r"\b(?:of|in|at|to|for|from|during|were|was|\w+ed)\b"
# What comes between a part and its whole: "3,174 of its 50,016 applicants".
OF = r"(?: \w+)? (?:out )?of (?:(?:the|its|their|all|an?|\S+['’]s|U\.S\.) )*"
PAUSE = r"(?:,(?= )|[—–)]| --? )"


@dataclass
class Clause:
    text: str  # with a SLOT for each of its figures
    figures: list[tuple[Role, WrittenFigure]] = field(default_factory=list)
    join: str = ""  # the words that tie it to the clause before
    fault: str = ""  # why it cannot be read

    @property
    def directions(self) -> set[int]:
        """1 for a rise and -1 for a fall."""
        words = [1 if m["up"] else -1 for m in DIRECTION.finditer(self.text)]
        times = [f.text.lower() for _, f in self.figures if f.unit == "times"]
        return {*words, *(-1 if "halv" in word else 1 for word in times)}

    @property
    def units(self) -> set[str]:
        """What its figures say of the unit of the thing measured. A percent change says nothing."""
        return {
            "percent" if role == "part" else figure.unit
            for role, figure in self.figures
            if role != "whole" and (role != "change" or figure.unit in ("plain", "dollars"))
        }

    @property
    def moves(self) -> bool:
        return bool(self.directions) or any(role == "start" for role, _ in self.figures)


def clauses(sentence: str) -> list[Clause]:
    figures = _claimed(sentence.replace(SLOT, " "))
    edges = [0, *(edge for f in figures for edge in (f.start, f.end)), len(sentence)]
    gaps = [sentence[a:b].replace(SLOT, " ") for a, b in zip(edges[::2], edges[1::2], strict=True)]
    found = [Clause(gaps[0])]
    for figure, after in zip(figures, gaps[1:], strict=True):
        clause = found[-1]
        if clause.figures and not _belongs(clause, figure, after):
            found.append(clause := _cut(clause))
        clause.figures.append((_role(clause, figure, after), figure))
        clause.text += SLOT + after
    for clause in found:
        _name_parts(clause)
    for earlier, later in reversed(list(pairwise(found))):
        _share_ending(earlier, later)
        earlier.fault = earlier.fault or later.fault
    return found


def _claimed(sentence: str) -> list[WrittenFigure]:
    """In "12 colleges have over 50,000 students", the second figure only says which colleges."""
    figures = find_figures(sentence)

    def selects(figure: WrittenFigure, earlier: WrittenFigure | None) -> bool:
        before = sentence[earlier.end if earlier else 0 : figure.start]
        bounded = figure.hedge in ("over", "under") or sentence.startswith(" or ", figure.end)
        counted = earlier and earlier.unit == "plain" and re.fullmatch(r" [\w -]+ ", before)
        described = re.search(r"\w (?<!compared )(with|earning|making|that \w+) $", before)
        joined = re.search(r"\b(and|to|from|but|while|including)\b", before)
        return bool(bounded and (described or (counted and not joined)))

    kept = [f for f, last in zip(figures, [None, *figures], strict=False) if not selects(f, last)]
    return kept or figures


def _role(clause: Clause, figure: WrittenFigure, after: str) -> Role:
    before = clause.text.rpartition(SLOT)[2]
    last = clause.figures[-1][0] if clause.figures else None
    turning = [*DIRECTION.finditer(clause.text + SLOT)]
    if last and re.fullmatch(OF, before):
        return "whole"
    if re.search(r"\bfrom $", before) and (turning or re.search(r"\bto\b", after)):
        return "start"
    if re.search(r"\bto $", before) or re.search("above|below", figure.text):
        return "level"
    leads = turning and re.fullmatch(r" (?:of )?|.*\bby ", clause.text[turning[-1].end() :])
    repeats = last == "change" and _restates(before)
    follows = DIRECTION.match(SLOT + after, 2) or figure.unit in ("points", "times")
    return "change" if leads or repeats or follows else "level"


def _restates(gap: str) -> bool:
    """As in "70,230 students, or 2.3%" and "70,230 (2.3%)"."""
    return bool(re.fullmatch(r"[\w ]*(?:(?:,| ?[—–]) ?or | \()", gap))


def _belongs(clause: Clause, figure: WrittenFigure, after: str) -> bool:
    gap, role = clause.text.rpartition(SLOT)[2], _role(clause, figure, after)
    if re.search("|".join(JOINS[:3]), gap):
        return False
    alike = [other for other_role, other in clause.figures if other_role == role]
    if role == "level" and alike:
        one_is_a_share = (figure.unit == "percent") != (alike[0].unit == "percent")
        return _restates(gap) and one_is_a_share and not alike[1:]
    return not any(role != "change" or other.unit == figure.unit for other in alike)


def _cut(clause: Clause) -> Clause:
    """Ends a clause at the join before the next figure, and starts the next there."""
    head, _, gap = clause.text.rpartition(SLOT)
    join = next(filter(None, (re.search(pattern, gap) for pattern in JOINS)), None)
    if join is None or re.fullmatch(r" (?:and|to|or) |[-–]", gap):
        return Clause("", fault="I cannot tell what each of its figures is a figure of.")
    clause.text = head + SLOT + gap[: join.start()]
    return Clause(gap[join.end() :], join=join[0].strip(", ") or ",")


def _name_parts(clause: Clause) -> None:
    """A count beside a percent, or of a whole, is the part of a share."""
    shared = any(r == "whole" or (r, f.unit) == ("level", "percent") for r, f in clause.figures)
    clause.figures = [
        ("part" if shared and role == "level" and figure.unit != "percent" else role, figure)
        for role, figure in clause.figures
    ]


def _share_ending(earlier: Clause, later: Clause) -> None:
    """Words after a later figure may belong to an earlier one too, and change what it means."""
    lead, tail = later.text.partition(SLOT)[0].strip(), later.text.rpartition(SLOT)[2]
    rest = re.search(rf"{PAUSE}.*\w", tail)
    if rest and not lead and later.join != "and" and not earlier.text.lower().startswith("of "):
        earlier.text += f" {rest[0][1:]}"  # "19 million, 58% of them women, were enrolled"
        later.text = later.text.removesuffix(tail[rest.start() :])
    elif later.join in ("and", ",") and (ending := _common_ending(earlier, lead, tail)):
        earlier.text += f" {ending}"
    elif later.join in ("and", ",", "while") and not re.search(YEAR, earlier.text):
        period = re.search(rf" (?:in|for|during|between|since|from) {YEAR}.*", tail)
        earlier.text += period[0] if period else ""


def _common_ending(earlier: Clause, lead: str, tail: str) -> str:
    """Of "§ bachelor's and § associate degrees to women", or "women § and men § of students"."""
    own, ending = earlier.text.rpartition(SLOT)[2].strip(), re.search(rf"{LINKS}.*", tail)
    if not ending or re.search(rf"{LINKS}|all\b|total|nation", own):
        return ""
    has_noun = bool(tail[: ending.start()].strip())
    return ending[0] if bool(own) == has_noun != bool(lead) else ""
