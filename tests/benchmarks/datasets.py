"""An answer with fifty data sets loaded, beside the same answer with one."""

from catalog.sources.files.formats import File
from catalog.sources.files.ingest import ingest_files
from catalog.types import Access
from catalog.warehouse.store import Warehouse
from tests.benchmarks.bench import Times, judge, report
from tests.benchmarks.site import STATES, Site

SUBJECTS = ["permits", "fires", "arrests", "evictions", "crashes", "overdoses", "inspections"]
TOWNS = ["akron", "dayton", "toledo", "canton", "lorain", "parma", "kent"]


async def run(bench):
    one, fifty = Times(), Times()
    _add_files(settings := bench.copy_of_home("fifty"))
    async with Site(bench, bench.home) as alone, Site(bench, settings.home) as crowded:
        for question in bench.some(dict.fromkeys(bench.questions), 160):
            for times, site in ((one, alone), (fifty, crowded)):
                with times.taking():
                    await site.ask(question)
        report("an answer with one data set", f"{one}, {alone.megabytes} MB")
        report("with fifty", f"{fifty}, {crowded.megabytes} MB")
    judge("times as long", fifty.median / one.median, 1.1)


def _add_files(settings):
    """Invented tables that share their states and years with the questions, as real ones do."""
    access = Access(owner="operator", audience="newsroom")
    for number, (subject, town) in enumerate((s, t) for s in SUBJECTS for t in TOWNS):
        rows = (
            f"{year},{state},{kind},{(year * number + len(state) ** 3) % 997},{year % 89 * 1250.5}"
            for year in range(2015, 2023)
            for state in STATES
            for kind in ("Residential", "Commercial", "Public")
        )
        text = "\n".join([f"year,state,kind,{subject},{town}_cost", *rows])
        name = f"{town}_{subject}"
        if name not in Warehouse(settings.home).current().datasets:
            ingest_files(settings, [File(f"{name}.csv", text.encode())], name, access)
