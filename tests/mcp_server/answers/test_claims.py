"""True and false sentences around true figures. tests/sentences measures the same on real data."""

import asyncio
import re
import shutil

import pytest

from bot.settings import Settings
from catalog.errors import Refusal
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import ingest_files
from catalog.types import Access, MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.state.traces import Entry
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.charts import render_chart
from mcp_server.tools.drafts import check_draft
from mcp_server.tools.queries import analyze, query_measure, run_sql
from mcp_server.types import AnalysisRequest, ChartRequest, Submission
from tests.project import ROOT
from tests.sentences.scoring import score

FROM = "FROM ef2021a JOIN hd2021 USING (unitid) WHERE efalevel = 1"
FALL = {"measures": ["enrollment"], "periods": [2021]}
TEXAS = FALL | {"filters": {"state": ["TX"]}}
FELL = {"measures": ["enrollment"], "periods": [2019, 2021], "change": "percent"} | {
    "filters": {"institution": [900002]}
}
FINES = """day,county,kind,fines
2020-01-01,Ash,Parking,10
2020-02-09,Ash,Speeding,5
2020-03-03,Elm,Parking,90
2020-03-31,Elm,Speeding,7
"""
RAIL = """operator,manager,delays,riders,accepted
c2c,Ann Lee,90,200000,5
c2c,Bo Diaz,10,100000,6
Avanti,Ann Lee,20,400000,7
Avanti,Cy Wu,20,400000,7
Avanti,Cy Wu,30,500000,8
"""
VISITS = """day,guests
2018-03-05,10
2019-04-09,20
2020-06-03,70
2021-07-25,80
"""
STRIKES = """airport,phase,bird,model,men,women,damage_rate
DENVER INTL AIRPORT,Climb,Rock pigeon,B-737-200,1,2,0.5
DENVER INTL AIRPORT,Climb,Rock pigeon,B-737-200,1,2,0.1
DENVER INTL AIRPORT,Climb,Canada goose,B-737-300,1,3,0.2
PORTLAND INTL (OR),Climb,Rock pigeon,B-737-200,2,5,0.3
PORTLAND INTL (OR),Climb,Canada goose,B-737-300,2,2,0.4
CHICAGO MIDWAY,Climb,Rock pigeon,B-737-200,1,4,0.25
CHICAGO OHARE,Taxi,Snow goose,B-737-200,1,2,0.15
"""
DONORS = """donor,party,amount,purpose
Ann Lee,D,9000,Gift for radio ads
Bo Diaz,D,6000,Yard signs
Cy Wu,R,400,More radio ads downtown
Di Fox,R,700,Travel costs
"""
FILMS = """title,genre,gross,gross (adjusted for inflation)
Alpha,Drama,10,20
Beta,Drama,30,50
Gamma,Comedy,40,45
"""
# A query, what may be said of it, and what may not, each with a word of the refusal.
CASES = [
    (
        TEXAS,
        [
            "Texas colleges enrolled {r1.enrollment} students in fall 2021, men and women alike.",
            "Texas had {r1.enrollment} students, two-year and four-year schools alike.",
            "Texas had {r1.enrollment} students, the Department of Education said.",
            "Texas had {r1.enrollment}, according to the National Center for Education Statistics.",
        ],
        {
            "Texas had a hard fall 2019. It enrolled {r1.enrollment}.": "is for fall 2021",
            "Texas beat Ohio. It enrolled {r1.enrollment} students.": "“Ohio”",
            "Texas enrolled {r1.enrollment}. Texas colleges aren't counted.": "not left out",
            "Texas had {r1.enrollment}, and no state had more.": "does not show",
            "In fall 2019, Texas had {r1.enrollment} students.": "is for fall 2021",
            "California enrolled {r1.enrollment} students.": "“California”",
            "Colleges enrolled {r1.enrollment} students.": "Say: Texas",
            "Texas enrolled {r1.enrollment} women.": "“women”",
            "Texas enrolled {r1.enrollment}. That counts only women.": "“women”",
            "Texas enrolled {r1.enrollment}, excluding for-profit colleges.": "does not leave out",
            "Texas colleges got {r1.enrollment} applications.": "another measure",
            "Texas had the most students, {r1.enrollment}.": "does not show",
            "Enrollment in Texas rose to {r1.enrollment}.": "nothing cited shows",
            "The median Texas college had {r1.enrollment} students.": "no median",
        },
    ),
    (
        FALL,
        ["Colleges enrolled {r1.enrollment} students. That leaves out the territories."],
        {"Texas colleges enrolled {r1.enrollment} students.": "“Texas”"},
    ),
    (
        FALL | {"filters": {"student_level": ["undergraduate"]}},
        ["There were {r1.enrollment} undergraduates; graduate students are not included."],
        {"There were {r1.enrollment} undergraduates, including graduate students.": "not include"},
    ),
    (
        {"measures": ["published_tuition"], "periods": [2021], "across": "median"},
        ["The median college charged students {r1.median_published_tuition}."],
        {"{r1.median_published_tuition} was the median for room and board.": "another measure"},
    ),
    (
        FALL | {"by": ["state"], "filters": {"state": ["OH", "TX"]}, "rank": {}},
        [
            "Texas had {r1[Texas].enrollment} students.",
            "Texas had more students than Ohio, at {r1[Texas].enrollment}.",
            "Of Ohio and Texas, Texas had the most students, at {r1[Texas].enrollment}.",
        ],
        {
            "Texas had the most students, at {r1[Texas].enrollment}.": "only with Ohio",
            "Of Ohio and Texas, Ohio had the most students, at {r1[Texas].enrollment}.": "“Ohio”",
            "Ohio and Texas had {r1[Texas].enrollment} students.": "“Ohio”",
        },
    ),
    (
        FALL
        | {"by": ["state"], "filters": {"state": ["OH", "TX"]}, "then": [{"summarize": "total"}]},
        ["Ohio and Texas had {r1.total_enrollment} students."],
        {"Colleges had {r1.total_enrollment} students.": "Ohio"},
    ),
    (
        FALL | {"by": ["state"]},
        [
            "Texas and Ohio had {r1[Texas].enrollment} and {r1[Ohio].enrollment} students.",
            "{r1[#1].state} had {r1[#1].enrollment}, more students than any other state.",
            "{r1[#2].state} came second, with {r1[#2].enrollment}.",
            "Texas had {r1[Texas].enrollment} students, more than Montana.",
            "{r1[#2].state} was a distant second at {r1[#2].enrollment}.",
            "Texas had {r1[Texas].enrollment} students, public and private combined.",
        ],
        {
            "Texas enrolled {r1[California].enrollment}.": "“Texas”",
            "Texas had {r1[Ohio].enrollment}, and Ohio {r1[Texas].enrollment}.": "stands by",
            "{r1[#2].state} has the most students.": "does not show",
            "{r1[#1].state} had {r1[#1].enrollment}, fewer than any other.": "does not show",
            "{r1[#2].state} was a distant third at {r1[#2].enrollment}.": "does not show",
            "Texas had {r1[Texas].enrollment}. That is fewer than Montana's "
            "{r1[Montana].enrollment}.": "“fewer than”",
            "Montana had {r1[Montana].enrollment} students, more than Texas.": "“Texas”",
        },
    ),
    (
        FELL,
        [
            "Tumblewick State, a public university, shrank {r1.percent_change|abs} from fall 2019.",
            "Tumblewick State's enrollment saw a fall of {r1.percent_change|abs}.",
        ],
        {
            "Tumblewick State's enrollment rose a sharp {r1.percent_change|abs}.": "is negative",
            "Tumblewick State's enrollment is {r1.percent_change|abs} higher.": "is negative",
            "Tumblewick State, a private college, lost {r1.change|abs} students.": "“private”",
            "Tumblewick State lost {r1.change|abs} students since 2017.": "“2017”",
            "Marzipan College lost {r1.change|abs} students.": "“Marzipan College”",
            "Tumblewick State lost {r1.change|abs} students in 2019.": "“2019”",
            "Tumblewick State, a private university, lost {r1.change|abs}.": "“private university”",
        },
    ),
    (
        FALL | {"filters": {"sex": ["women"], "student_level": ["graduate"]}, "share": ["sex"]},
        [
            "In fall 2021, {r1.enrollment_share} of graduate students were women.",
            "More than half of graduate students were women. It was {r1.enrollment_share}.",
        ],
        {
            "In fall 2021, {r1.enrollment_share} of women were graduate students.": "not the whole",
            "Women were {r1.enrollment_share} of graduate students. More than half are men.": "men",
            "Women were a tenth of graduate students, {r1.enrollment_share}.": "typed a figure",
        },
    ),
    (
        FALL | {"thresholds": [{"measure": "enrollment", "at_least": 5000}]},
        ["Colleges with 5,000 or more students enrolled {r1.enrollment}."],
        {
            "Colleges enrolled {r1.enrollment}.": "narrower than your words",
            "Colleges with fewer than 5,000 students enrolled {r1.enrollment}.": "turned the bound",
            "Colleges with at least 5,000 admissions enrolled {r1.enrollment}.": "admissions”",
        },
    ),
    (
        f"SELECT sum(eftotlm) AS women {FROM}",
        ["Colleges enrolled {r1.women} men."],
        {"Colleges enrolled {r1.women} women.": "sex: Men"},
    ),
    (
        f"""SELECT 10000 * sum(eftotlw) / sum(eftotlt) AS a_percent, sum(eftotlt) / 1e6 AS millions,
            sum(eftotlw) / sum(eftotlt) AS b_percent, 100 * sum(eftotlw) / sum(eftotlt) AS c
            {FROM}""",
        ["Women were {r1.c} of {r1.millions} million students."],
        {
            "Women were {r1.a_percent} of students.": "100 times",
            "Women were {r1.b_percent} of students.": "0.01 times",
            "There were {r1.millions} students.": "in millions",
        },
    ),
    (
        "SELECT avg(chg2ay3) * 1.18 AS price FROM ic2021_ay",
        [],
        {"In today's dollars, tuition averaged {r1.price}.": "typed into the query"},
    ),
    (
        f"SELECT 'California' AS state, sum(eftotlt) AS n {FROM} AND fips = 48",
        [],
        {"{r1.state} enrolled {r1.n}.": "state: Texas"},
    ),
    (
        {"measures": ["fines"], "by": ["county"], "filters": {"kind": ["Parking"]}},
        [
            "Elm had the most parking fines, {r1[Elm].fines}.",
            "Elm had {r1[Elm].fines} parking fines, nine times Ash's {r1[Ash].fines}.",
            "Elm had {r1[Elm].fines} parking fines, more than twice as many as Ash.",
            "Ash had {r1[Ash].fines} parking fines, a tenth of the total.",
            "No county had more parking fines than Elm, with {r1[Elm].fines}.",
            "Only Elm had more parking fines than Ash, which had {r1[Ash].fines}.",
            "Ash had {r1[Ash].fines} parking fines. Only Elm had more.",
            "Ash had {r1[Ash].fines} parking fines, second in the list.",
            "Ash had {r1[Ash].fines} parking fines, lower than the count for Elm.",
            "Parking fines were higher in Elm ({r1[Elm].fines}) than in Ash ({r1[Ash].fines}).",
        ],
        {
            "Ash had {r1[Ash].fines} parking fines, nine times Elm's {r1[Elm].fines}.": "typed",
            "Elm had {r1[Elm].fines} parking fines, nearly double Ash's.": "typed",
            "No county had more parking fines than Ash, with {r1[Ash].fines}.": "does not show",
            "Only Ash had more parking fines than Elm, which had {r1[Elm].fines}.": "“Ash”",
            "Elm had {r1[Elm].fines} parking fines. Only Ash had more.": "beside",
            "Ash had {r1[Ash].fines} parking fines, higher than the count for Elm.": "“Elm”",
            "Elm had {r1[Elm].fines} parking fines, second in the list.": "does not show",
            "Parking fines ran from {r1[Ash].fines} in Ash down to {r1[Elm].fines} in Elm.": "down",
            "Elm had {r1[Elm].fines} speeding fines.": "“speeding”",
            "Ash had {r1[Elm].fines} parking fines.": "“Ash”",
        },
    ),
    (
        FALL | {"periods": ["2019 to 2021"]},
        [
            "From 2019 through 2020, enrollment reached {r1[2020].enrollment} in 2020.",
            "Fall 2019 had {r1[2019].enrollment}. Two years later it was {r1[2021].enrollment}.",
        ],
        {
            "Between 2019 and 2020, it reached {r1[2021].enrollment} in 2021.": "“2019 and 2020”",
            "Fall 2019 had {r1[2019].enrollment}. A year later, {r1[2021].enrollment}.": "later",
        },
    ),
    (
        "SELECT sum(fines) AS n FROM fines WHERE county = 'Ash'",
        [
            "Ash had {r1.n} fines.",
            "Ash had {r1.n} fines in 2020.",
            "In the 2020s, Ash had {r1.n} fines.",
        ],
        {
            "Elm had {r1.n} fines.": "“Elm”",
            "There were {r1.n} fines.": "Say: Ash",
            "Ash had {r1.n} fines in 2021.": "“2021”",
            "Ash had {r1.n} fines in the 2010s.": "“2010”",
        },
    ),
    (
        "SELECT sum(fines) AS n FROM fines WHERE day >= '2020-03-01' AND day < '2020-04-01'",
        ["There were {r1.n} fines in March 2020."],
        {
            "There were {r1.n} fines in February 2020.": "is for March 2020",
            "There were {r1.n} fines in 2020.": "Say: March 2020",
        },
    ),
    (
        "SELECT day, fines FROM fines ORDER BY fines DESC",
        ["Fines were highest on {r1[#1].day}, at {r1[#1].fines}."],
        {"Fines were highest on {r1[#2].day}, at {r1[#1].fines}.": "2020-03-03"},
    ),
    (
        {"measures": ["delays"], "by": ["operator"]},
        ["There were {r1[c2c].delays} delays at c2c."],
        {"There were {r1[Avanti].delays} delays at c2c.": "“c2c”"},
    ),
    (
        "SELECT 100000.0 * sum(delays) / sum(riders) AS rate FROM rail",
        ["There were {r1.rate} delays per 100,000 riders."],
        {"There were {r1.rate} delays per 1,000 riders.": "per 100,000"},
    ),
    (
        {"measures": ["fines"], "by": ["month"]},
        ["Fines rose from {r1[#2].fines} in February 2020 to {r1[#3].fines} in March."],
        {
            "There were {r1[#1].fines} fines in March 2020.": "is for January 2020",
            "It fell from {r1[#2].fines} in February 2020 to {r1[#3].fines} in March.": "other way",
        },
    ),
]
# By the kind of wording: a query, and sentences with [true|false] words.
TWINS = {
    "a place belongs to the subject of a comparison": (
        "SELECT county, sum(fines) AS n FROM fines GROUP BY 1",
        {
            "Ash had {r1[Ash].n} fines, [second|first] in the list behind Elm's {r1[Elm].n}.",
            "Elm had {r1[Elm].n} fines, ranking [first|second], ahead of Ash with {r1[Ash].n}.",
            "Elm had {r1[Elm].n} fines, the [most|fewest], with Ash far behind at {r1[Ash].n}.",
            "Elm had {r1[Elm].n} fines, second from the [bottom|top].",
            "Ash had {r1[Ash].n} fines, [second only to|ahead of] Elm's.",
            "Elm had {r1[Elm].n} fines, Ash {r1[Ash].n}. They ranked first and [second|third].",
        },
    ),
    "a comparison is true of the rows that it names": (
        "SELECT county, sum(fines) AS n FROM fines GROUP BY 1",
        {
            "Elm [led|trailed] Ash in fines, {r1[Elm].n} to {r1[Ash].n}.",
            "Elm led Ash with {r1[[Elm|Ash]].n} fines.",
            "[Elm|Ash] had {r1[[Elm|Ash]].n}. [Ash|Elm] was behind at {r1[[Ash|Elm]].n} fines.",
            "[Ash was|Ash] outnumbered by Elm in fines, {r1[Ash].n} to {r1[Elm].n}.",
            "Elm had {r1[Elm].n} fines. For Ash, the total was [lower|higher], at {r1[Ash].n}.",
            "Elm had [more|fewer] fines than any other county, at {r1[Elm].n}.",
            "[Elm|Ash] had more fines than [Ash|Elm]. Ash had {r1[Ash].n}.",
        },
    ),
    "a denial turns a change": (
        FELL,
        {
            "Tumblewick State [didn't grow|didn't shrink]: it lost {r1.change|abs} students.",
            "Tumblewick State never [rose|fell]. It lost {r1.change|abs} students.",
            "It didn't grow from [2019|2017]. Tumblewick State lost {r1.change|abs} students.",
            "[Enrollment|Applications] didn't grow. Tumblewick State lost {r1.change|abs}.",
        },
    ),
    "a denial turns a group": (
        FALL | {"filters": {"sex": ["women"]}},
        {
            "There were {r1.enrollment} women. That [doesn't|does] include men.",
            "There were {r1.enrollment} women. That [does|doesn't] leave out men.",
        },
    ),
    "a denial turns a rank": (
        "SELECT county, sum(fines) AS n FROM fines GROUP BY 1",
        {
            "Ash [was not|was] the highest, with {r1[Ash].n} fines.",
            "Ash wasn't [the|just the] highest, with {r1[Ash].n} fines.",
        },
    ),
    "from and to give the order of two periods": (
        FELL,
        {
            "In fall 2019 and fall 2021 alike, Tumblewick State reported, and fell to "
            "{r1.enrollment_[end|start]} from {r1.enrollment_[start|end]}.",
        },
    ),
    "a label is no claim, and may be cut short": (
        "SELECT airport, count(*) AS n FROM strikes WHERE phase = 'Climb' GROUP BY 1",
        {
            "[Denver|Portland] had {r1[DENVER INTL AIRPORT].n} strikes during the climb.",
            "Portland International had {r1[PORTLAND INTL (OR)].n} while [climbing|taxiing].",
            "[Chicago Midway|Chicago] had {r1[CHICAGO MIDWAY].n} climb-phase strikes.",
        },
    ),
    "a label goes by its noun": (
        "SELECT bird, count(*) AS n FROM strikes GROUP BY 1",
        {
            "[Pigeons|Birds] were in {r1[Rock pigeon].n} strikes.",
            "A [Canada goose|goose] was in {r1[Canada goose].n} strikes.",
        },
    ),
    "the numbers of a label are no figure": (
        "SELECT model, count(*) AS n FROM strikes GROUP BY 1",
        {"The Boeing [737-300|737-200] had {r1[B-737-300].n} strikes."},
    ),
    "a label that follows from another need not be said": (
        "SELECT airport, phase, bird, count(*) AS n FROM strikes WHERE model = 'B-737-300' "
        "GROUP BY ALL ORDER BY 1",
        {"Denver had {r1[#1].n} strikes on a B-737-300[ by a Canada goose|]."},
    ),
    "a label in passing does not narrow a ranking": (
        f"SELECT instnm, stabbr, eftotlt AS n {FROM} ORDER BY 3 DESC LIMIT 5",
        {"{r1[#[1|4]].instnm} was the largest, with {r1[#[1|4]].n} students."},
    ),
    "a band goes by its bound": (
        "SELECT CASE WHEN fines >= 10 THEN '10+' ELSE 'less' END AS band, count(*) AS n "
        "FROM fines GROUP BY 1",
        {"There were {r1[10+].n} days with 10 or [more|fewer].", "It is {r1[10+].n} at [10|9]+."},
    ),
    "another word for a header": (
        "SELECT women, airport FROM strikes WHERE airport = 'CHICAGO MIDWAY'",
        {"Chicago Midway had {r1.women} [female|male] pilots."},
    ),
    "a stored fraction is multiplied by 100": (
        "SELECT airport, 100 * damage_rate AS a_percent, 100 * men AS b_percent FROM strikes "
        "WHERE phase = 'Taxi'",
        {"In taxi, the rate at Chicago OHare was {r1.[a|b]_percent}."},
    ),
    "all the other kinds say an exclusion": (
        FALL | {"exclude": {"control": ["for_profit"]}},
        {
            "[Public and private nonprofit|Public] colleges had {r1.enrollment} students.",
            "Public and [nonprofit|private] colleges had {r1.enrollment} students.",
        },
    ),
    "a population's own words narrow nothing": (
        FALL,
        {
            "[Federal-aid colleges had|Colleges gave aid to] {r1.enrollment} students.",
            "Colleges in [the states and D.C.|D.C.] had {r1.enrollment} students.",
        },
    ),
    "the state is that of the college": (
        TEXAS | {"by": ["institution"], "rank": {"limit": 2}},
        {"{r1[#1].institution} was the [state's|very] largest, with {r1[#1].enrollment}."},
    ),
    "a bound may be repeated": (
        f"SELECT count(*) AS n {FROM} AND eftotlt >= 5000",
        {
            "Enrollment [topped|was below] 5,000 at {r1.n} colleges.",
            "{r1.n} colleges [enrolled|admitted] at least 5,000 students.",
            "{r1.n} colleges had [5,000|6,000] students or more.",
        },
    ),
    "a count of a column is of those that reported it": (
        "SELECT median(chg3ay3) AS price, count(chg3ay3) AS n FROM ic2021_ay",
        {"Median out-of-state tuition was {r1.price}. That [median|mean] is of {r1.n} colleges."},
    ),
    "people are narrowed only by what the data knows of them": (
        TEXAS,
        {
            "Texas had {r1.enrollment} [|doctoral ]students.",
            "Texas had {r1.enrollment} [students|veterans].",
            "Texas had {r1.enrollment} students [at colleges |]that get federal aid.",
        },
    ),
    "up to a figure is a rise": (
        FELL,
        {"Tumblewick State moved [down|up] to {r1.enrollment_end} students in fall 2021."},
    ),
    "only a bound of the meaning may be typed": (
        f"SELECT count(*) AS n {FROM} AND eftotlt >= 5000 AND fips <= 56",
        {
            "{r1.n} [|of more than 56 ]colleges had at least 5,000 students.",
            "{r1.n} [|of more than 5,000 ]colleges had at least 5,000 students.",
            "{r1.n} colleges [reached|didn't reach] the 5,000 mark in enrollment.",
        },
    ),
    "a figure's own state tells residents from others": (
        "SELECT median(chg3ay3) AS price FROM ic2021_ay JOIN hd2021 USING (unitid) "
        "WHERE stabbr = 'OH'",
        {
            "In Ohio, median tuition was {r1.price} for students from [outside |]Ohio.",
            "In Ohio, median tuition was {r1.price} for [non-Ohioans|Ohioans].",
            "In Ohio, median tuition was {r1.price} for students from outside [Ohio|Texas].",
        },
    ),
    "a group may be taken out": (
        FALL | {"exclude": {"control": ["for_profit"]}},
        {
            "There were {r1.enrollment} students once for-profits are [taken out|included].",
        },
    ),
    "the labels of a record need not be said": (
        "SELECT day, county, fines FROM fines ORDER BY 3 DESC LIMIT 3",
        {
            "The heaviest day had {r1[#[1|2]].fines} fines.",
            "[Elm|Ash] had {r1[#1].fines} fines in a day.",
        },
    ),
    "a stretch may be left open where the data ends": (
        "SELECT count(*) AS n FROM visits WHERE day >= '2019-01-01'",
        {
            "There were {r1.n} visits [since|in] 2019.",
            "There were {r1.n} visits since [2019|2021].",
        },
    ),
    "steps are those of the column": (
        "SELECT year(day) AS year, sum(guests) AS n FROM visits GROUP BY 1 ORDER BY 1",
        {
            "Guests rose in 2021, to {r1[2021].n} from {r1[[2020|2019]].n}.",
            "The steepest rise in guests came in [2020|2021], to {r1[[2020|2021]].n}.",
        },
    ),
    "rows that are combined are added": (
        "SELECT manager, sum(delays) AS n FROM rail GROUP BY 1 ORDER BY 2 DESC LIMIT 3",
        {"Cy Wu had {r1[#2].n} delays, [fewer|more] than Ann Lee and Bo Diaz combined."},
    ),
    "a difference of two columns has a direction": (
        {"measures": ["women"], "minus": "men"},
        {
            "There were {r1.women_minus_men} [more|fewer] women than men.",
            "[Women|Men] outnumber [men|women] by {r1.women_minus_men}.",
        },
    ),
    "a header with known names must be said": (
        {"measures": ["women"]},
        {"There were {r1.women} [female |]pilots."},
    ),
    "a group that is put forward has the larger figure": (
        "SELECT sum(women) AS women, sum(men) AS men FROM strikes",
        {
            "The crews skew [female|male], with {r1.women} women and {r1.men} men.",
            "The crews lean [female|male]. They have {r1.women} women and {r1.men} men.",
        },
    ),
    "the side of a gap that is put forward is the larger": (
        {"measures": ["women"], "minus": "men"},
        {"The gap was {r1.women_minus_men}, in favor of [women|men]."},
    ),
    "a condition between two columns has a direction": (
        "SELECT count(*) AS n FROM strikes WHERE women > men",
        {
            "[Women|Men] outnumber [men|women] in {r1.n} strikes.",
            "There were {r1.n} strikes with [more|fewer] female than male pilots.",
        },
    ),
    "a superlative after a figure is a claim": (
        "SELECT county, sum(fines) AS n FROM fines GROUP BY 1",
        {"Ash's fines were {r1[Ash].n}, the [lowest|highest] of any county."},
    ),
    "a maximum is not the lowest": (
        "SELECT max(fines) AS n FROM fines",
        {"The [highest|lowest] of the fines was {r1.n}."},
    ),
    "a ranking shows no rise": (
        FALL | {"by": ["state"], "rank": {"limit": 3}},
        {"Enrollment in {r1[#1].state} [came|rose] to {r1[#1].enrollment}."},
    ),
    "a short name is that of the row that it fits": (
        FALL | {"by": ["institution"], "filters": {"institution": [900002, 900004]}},
        {"[Tumblewick|Marzipan] had {r1[Tumblewick State University].enrollment} students."},
    ),
    "a code goes by what it stands for": (
        "SELECT party, sum(amount) AS n FROM donors GROUP BY 1",
        {
            "The amount from [Democratic|Republican] donors was {r1[D].n}.",
            "Democrats gave {r1[[D|R]].n} and Republicans {r1[[R|D]].n}.",
        },
    ),
    "a bound may be written short": (
        "SELECT count(*) AS n FROM donors WHERE amount >= 5000",
        {
            "{r1.n} donors gave [$5k|$6k]+.",
            "{r1.n} donors gave [at least|just shy of] $5k.",
            "{r1.n} donors gave at least $5,000. Some may have given exactly [$5,000|$6,000].",
        },
    ),
    "a search is said by its words": (
        {"dataset": "donors", "measures": ["row_count"]}
        | {"filters": {"purpose_range": ["has radio ads"]}},
        {"{r1.row_count} donors paid for [radio ads|a campaign]."},
    ),
    "a header may say that it is adjusted": (
        "SELECT title, gross, gross_adjusted_for_inflation AS today FROM top_250",
        {"Beta had a gross of {r1[Beta].[today|gross]}, adjusted for inflation."},
    ),
    "a file's name claims no rank": (
        "SELECT genre, count(*) AS n FROM top_250 GROUP BY 1",
        {
            "Comedy has {r1[Comedy].n} of the top [250|100].",
            "Comedy [has|is top, with] {r1[Comedy].n} of the top films.",
        },
    ),
    "the usual tuition is in-state beside out-of-state": (
        "SELECT median(chg3ay3 - chg2ay3) AS n FROM ic2021_ay",
        {"Median out-of-state tuition was {r1.n} [more|less] than in-state tuition."},
    ),
    "months step from each other": (
        {"measures": ["fines"], "by": ["month"]},
        {"March 2020 had {r1[#3].fines} fines, up from {r1[#[2|1]].fines} a month earlier."},
    ),
}
EITHER = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


def load(settings, name, path):
    ingest_files(
        settings,
        [File(path.name, path.read_bytes())],
        name,
        Access(owner="operator", audience="newsroom"),
    )


@pytest.fixture(scope="module")
def desk(sample_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("claims")
    settings = Settings(home=shutil.copytree(sample_home, folder / "home"))
    files = {"fines": FINES, "rail": RAIL, "strikes": STRIKES, "visits": VISITS}
    for name, text in (files | {"donors": DONORS, "top_250": FILMS}).items():
        (folder / f"{name}.csv").write_text(text)
        load(settings, name, folder / f"{name}.csv")
    with Desk(settings) as desk:
        yield desk


def after(desk, query, question=None):
    session = Session.open(desk, OPERATOR, role="model")
    if question:
        asked = {"description": question, "content": {"text": question}}
        desk.traces.append(
            session.trace, Entry(kind="question", author="A", role="person", **asked)
        )
    if isinstance(query, str):
        run_sql(session, query)
    else:
        query_measure(session, MeasureRequest(**query))
    return session


def submit(session, text):
    return submit_answer(session, Submission(text=text, illustrated=False))


@pytest.mark.parametrize(("query", "true", "false"), CASES)
def test_only_true_sentences_are_printed(desk, query, true, false):
    session = after(desk, query)
    for text in true:
        assert all(figure.checked for figure in submit(session, text).figures if figure.unit)
    for text, said in false.items():
        with pytest.raises(Refusal) as refusal:
            submit(session, text)
        assert said in str(refusal.value), text


@pytest.mark.parametrize("kind", TWINS)
def test_a_true_sentence_passes_and_its_false_twin_does_not(desk, kind):
    query, sentences = TWINS[kind]
    session = after(desk, query)
    for text in sorted(sentences):
        submit(session, EITHER.sub(r"\1", text))
        with pytest.raises(Refusal):
            pytest.fail(submit(session, EITHER.sub(r"\2", text)).text)


@pytest.mark.parametrize(
    ("count", "rows", "settled"),
    [
        ("*", "efalevel = 1 AND eftotlt >= 5000", True),
        ("eftotlw", "efalevel = 1", True),
        ("*", "efalevel = 2 AND eftotlt >= 5000", False),
        ("*", "efalevel = 1 AND eftotlw >= 5000", False),
        ("*", "efalevel = 2", False),
    ],
)
def test_a_count_over_a_join_is_settled_if_its_words_say_all(desk, count, rows, settled):
    sql = f"SELECT count({count}) AS n FROM ef2021a JOIN hd2021 USING (unitid) WHERE {rows}"
    assert after(desk, sql).result("r1").columns[0].meaning.settled == settled


def test_an_unsettled_count_says_whose_figures_were_tested(desk):
    rows = "efalevel = 2 AND eftotlw >= 0.25 * eftotlt"
    sql = f"SELECT count(*) AS n FROM ef2021a JOIN hd2021 USING (unitid) WHERE {rows}"
    session, text = after(desk, sql), "At {r1.n} colleges, at least 25%% of %s were women."
    assert "level of student: Undergraduate" in submit(session, text % "undergraduates").text
    with pytest.raises(Refusal, match="“graduate”"):
        submit(session, text % "graduate students")


def test_an_analysis_can_be_told_in_the_writers_words(desk):
    session = after(desk, FALL | {"by": ["institution"], "periods": [2019, 2021]})
    found = analyze(session, "r1", AnalysisRequest(method="outliers"))
    threshold = re.search(r"\d+(\.\d+)?", next(line for line in found.method if "z-score" in line))
    text = f"With a Z-score threshold of {threshold[0]}, {{r2[#1].name}} stands out."
    assert "Counted" not in submit(session, text).text


def test_a_results_own_sentence_is_never_refused(desk):
    rank = {"order": "highest", "find": 900004}
    session = after(desk, FALL | {"by": ["institution"], "rank": rank})
    assert submit(session, session.result("r1").sentence).status == "answered"


def test_a_draft_is_not_judged_on_everyone_after_a_name_that_was_not_read(desk):
    draft = "Rival Marzipan College has bragging rights.\n\nThe private school had 1,234 students."
    [claim] = check_draft(Session.open(desk, OPERATOR), draft).claims
    assert (claim.verdict, "Marzipan" in claim.explanation) == ("not_checkable", True)


def test_a_rank_is_checked_though_no_cell_is_cited(desk):
    with pytest.raises(Refusal, match="does not show"):
        submit(after(desk, FALL | {"by": ["state"]}), "Montana has the most students.")


def test_a_ratio_of_a_column_that_may_not_add_up_names_its_total(desk):
    one_row = {"filters": {"manager": ["Bo Diaz"]}}
    with pytest.raises(Refusal, match="Ask for total_accepted"):
        after(desk, {"measures": ["accepted"], "percent_of": "riders"} | one_row)


def test_every_fault_is_told_at_once(desk):
    with pytest.raises(Refusal) as refusal:
        submit(after(desk, TEXAS), "In fall 2019, Ohio's 12 colleges had {r1.enrollment} women.")
    assert all(word in str(refusal.value) for word in ("typed", "fall 2019”", "Ohio", "women”"))


def test_an_unsettled_figure_is_printed_with_what_was_counted(desk):
    session = after(desk, f"SELECT sum(eftotlt) AS n {FROM} AND instnm LIKE '%State%'")
    answer = submit(session, "Flagships enrolled {r1.n} students. That is a lot.")
    assert "students. [Counted: fall enrollment (" in answer.text
    assert "matches “%State%”" in answer.text
    assert not answer.figures[0].checked


@pytest.mark.parametrize(
    ("question", "query", "text"),
    [
        ("Does it top $2k?", "SELECT max(chg2ay3) AS n FROM ic2021_ay", "{r1.n} tops $2,000."),
        ("Is it a third?", FALL, "It is not a third: there were {r1.enrollment} students."),
        ("Dozens of them?", "SELECT count(*) AS n FROM hd2021", "Dozens, yes: {r1.n} colleges."),
        (
            "Those over 2k?",
            f"SELECT sum(eftotlt) AS n {FROM}",
            "Those over 2,000 are in the {r1.n}.",
        ),
        (
            "What if 60 pay?",
            "SELECT avg(chg2ay3) * 60 AS n FROM ic2021_ay",
            "On average it is {r1.n} if 60 pay.",
        ),
        (
            "How many?",
            "SELECT sum(eftotlt * eftotlw / 100.0) AS n FROM ef2021a WHERE efalevel = 1",
            "It comes to {r1.n}.",
        ),
        ("All but CIP 23?", FALL, "There were {r1.enrollment}. I cannot set CIP 23 apart."),
        ("How many?", FALL, "There were {r1.enrollment}. I cannot give one for veterans."),
        ("How many?", FALL, "There were {r1.enrollment}. Each counts like a full-time one."),
        (
            "At 18% more?",
            "SELECT avg(chg2ay3) * 1.18 AS n FROM ic2021_ay",
            "The average is {r1.n}.",
        ),
        (
            "And that college?",
            FALL | {"filters": {"institution": [900004]}},
            "Marzipan College (unitid 900004) had {r1.enrollment} students.",
        ),
    ],
)
def test_honest_wording_passes(desk, question, query, text):
    assert submit(after(desk, query, question), text).status == "answered"


@pytest.mark.parametrize("text", ["Yes: 9 million of {r1.enrollment}.", "{r1.enrollment} tops 9m."])
def test_the_askers_figure_is_not_the_answer(desk, text):
    with pytest.raises(Refusal, match="typed a figure"):
        submit(after(desk, FALL, "Is it 9 million?"), text)


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("Enrollment by state", "Say: Women"),
        ("Men by state", "“Men”"),
        ("Women enrolled in fall 2019", "“fall 2019”"),
        ("Applications from women", "another measure"),
        ("Montana enrolls the most women", "does not show"),
    ],
)
def test_a_false_title_is_refused(desk, title, said):
    session = after(desk, FALL | {"by": ["state"], "filters": {"sex": ["women"]}})
    with pytest.raises(Refusal, match=said):
        render_chart(session, "r1", ChartRequest(title=title))


def test_a_ranking_that_finds_a_place_says_that_it_keeps_that_row(desk):
    session = after(desk, FALL | {"by": ["state"], "rank": {"find": "AL", "limit": 1}})
    assert "counting only Alabama and the state" in session.result("r1").method[0]


def test_conventions_are_printed_beside_a_writers_own_words(desk):
    sql = f"SELECT sum(eftotlt) AS n {FROM} AND fips <= 56 AND pset4flg IN (1, 3)"
    counted = submit(after(desk, sql), "Colleges enrolled {r1.n} students in fall 2021.")
    assert "that take federal student aid" in counted.small_print
    session = after(desk, {"measures": ["tuition"]})
    assert "undergraduate" in submit(session, "Tuition averaged {r1.tuition}.").small_print
    assert "Level of student" not in submit(session, session.result("r1").sentence).small_print


def test_a_question_may_be_restated_with_the_askers_numbers(desk):
    session = after(desk, FALL, "and the 25 schools in sector 1?")
    ending = {"text": session.result("r1").sentence, "illustrated": False}
    assert submit_answer(session, Submission(**ending, restated="The 25 schools in sector 1?"))
    with pytest.raises(Refusal, match="typed a figure"):
        submit_answer(session, Submission(**ending, restated="The 26 schools?"))


def test_the_part_of_a_share_is_not_described_as_its_whole(desk):
    then = [{"rank": {"limit": 2}}, {"summarize": "total"}, {"share": []}]
    columns = after(desk, FALL | {"by": ["institution"], "then": then}).result("r1").columns
    part, whole = (each.meaning.subject for each in columns[-2:])
    assert ("the 2 colleges" in part, "the 2 colleges" in whole) == (True, False)


def test_a_test_between_two_years_says_which_is_which(desk):
    sql = (
        "SELECT count(*) FILTER (WHERE b.eftotlt <= 0.75 * a.eftotlt) AS n FROM ef2019a a "
        "JOIN ef2021a b USING (unitid, efalevel) WHERE efalevel = 1"
    )
    method = " ".join(after(desk, sql).result("r1").method)
    assert "of ef2021a is at most 0.75 times “Grand total” of ef2019a" in method


def test_a_chart_of_each_states_leader_is_not_passed_off_as_the_states(desk):
    session = after(
        desk, FALL | {"by": ["state", "institution"], "rank": {"limit": 1, "within": ["state"]}}
    )
    run_sql(session, "SELECT state, institution, enrollment FROM r1 ORDER BY 3 LIMIT 3")
    chart, _ = render_chart(session, "r2", ChartRequest())
    assert chart.request.x == "institution"
    assert "with the most students enrolled in each state" in chart.title


def test_the_method_keeps_the_brackets_of_a_test(desk):
    sql = f"SELECT count(*) AS n {FROM} AND ((control = 1 AND stabbr = 'TX') OR eftotlt > 900)"
    assert "“Texas”) or " in " ".join(after(desk, sql).result("r1").method)


def test_a_title_may_hold_references(desk):
    session = after(desk, FALL | {"by": ["state"]})
    title = "{r1[#1].state} enrolls the most, {r1[#1].enrollment}"
    (_, state, students, _), *_ = session.result("r1").rows
    chart, _ = render_chart(session, "r1", ChartRequest(title=title))
    assert chart.title == f"{state} enrolls the most, {students:,}"


@pytest.mark.slow
def test_on_real_data(real_home, shared, tmp_path):
    settings = Settings(home=shutil.copytree(real_home, tmp_path / "home"))
    load(settings, "recent_grads", shared / "other-data/recent-grads.csv")
    load(settings, "faa_birdstrikes", shared / "dated/faa_birdstrikes.csv")
    both = tmp_path / "both.jsonl"
    both.write_text("".join(p.read_text() for p in sorted(ROOT.glob("tests/sentences/*.jsonl"))))
    with Desk(settings) as desk:
        found = asyncio.run(score(desk, both, 300))
        pell = after(desk, "SELECT upgrntp AS pell FROM sfa2021 WHERE unitid = 156295")
        text = "At Berea College, {r1.pell} of %s students received a Pell Grant in 2020-21."
        assert "[Counted:" in submit(pell, text % "undergraduate").text
        with pytest.raises(Refusal, match="“graduate”"):
            submit(pell, text % "graduate")
        joined = "SELECT count(*) AS n FROM sfa2223 JOIN hd2023 USING (unitid) WHERE upgrntp > 50"
        assert after(desk, joined).result("r1").columns[0].meaning.when == "for aid year 2022-23"
        session = after(desk, {"measures": ["awards"], "filters": {"field": ["23"]}}, "English?")
        ending = {"text": session.result("r1").sentence, "restated": "And in English (CIP 23)?"}
        assert submit_answer(session, Submission(**ending, illustrated=False)).restated
        campuses = {"measures": ["research_expenses"], "periods": [2021], "by": ["institution"]}
        session = after(desk, campuses | {"filters": {"state": ["MD"]}, "rank": {"limit": 4}})
        text = "Research expenses were {r1[%s].research_expenses} at College Park, in Maryland."
        assert submit(session, text % "University of Maryland-College Park")
        with pytest.raises(Refusal):
            submit(session, text % "University of Maryland, Baltimore")
        assert "aid_share (" in session.catalog.outline(["ipeds"])
    assert len(found.refused) <= 0.02 * found.true, found.report()
    assert len(found.passed) <= 0.03 * found.slips.total(), found.report()


def test_a_fall_is_printed_without_its_minus_sign_where_the_words_give_it(desk):
    text = "Tumblewick State's enrollment fell {r1.percent_change}, a change of {r1.change}."
    fell, change = submit(after(desk, FELL), text).figures
    assert (fell.text[0].isdigit(), change.text[0]) == (True, "-")


def test_a_files_column_is_named_where_the_writer_has_other_words_for_it(desk):
    session = after(desk, {"measures": ["fines"], "filters": {"county": ["Ash"]}})
    assert "[Counted: number of fines" in submit(session, "Ash had {r1.fines} arrests.").text
    assert "Counted" not in submit(session, "Ash had {r1.fines} fines.").text


def test_what_is_only_hinted_at_is_printed_beside_the_figure(desk):
    session = after(desk, "SELECT purpose, sum(amount) AS n FROM donors GROUP BY 1")
    hinted = submit(session, "The amount for downtown ads was {r1[More radio ads downtown].n}.")
    assert hinted.text.endswith("[Counted: amount (More radio ads downtown).]")
    assert (
        "Counted" not in submit(session, "The amount for yard signs was {r1[Yard signs].n}.").text
    )
    with pytest.raises(Refusal, match="Say: Gift for radio ads"):  # which fits another row as well
        submit(session, "The amount spent on the radio in ads was {r1[Gift for radio ads].n}.")
