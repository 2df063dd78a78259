"""`python -m tests.guesses QUESTIONS.jsonl...` refits the weights of the guesses at own files."""

import json
from collections import defaultdict
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from rich.progress import track

from bot.evaluation.cases import read_cases
from catalog.questions.guesses.evidence import weights
from catalog.questions.guesses.offers import Guesser
from catalog.questions.lexicon import Lexicon
from catalog.search.finder import Search
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse
from mcp_server.datasets.keeping import load_alone
from tests.guesses.candidates import candidates
from tests.guesses.fitting import fit

WEIGHTS = Path(str(files("catalog.questions.guesses") / "weights.json"))


def refit(questions: list[Path], out: Path = WEIGHTS):
    """Each line names its `file`, as for `factdesk eval`."""
    by_file, marked = defaultdict(list), []
    for case in (each for path in questions for each in read_cases(path)):
        by_file[case.file].append(case)
    with TemporaryDirectory() as home:
        settings = CatalogSettings(home=Path(home))
        for file, cases in track(by_file.items(), "Running the guesses"):
            load_alone(settings, file)
            version = Warehouse(settings.home).current()
            [dataset] = version.datasets
            guesser = Guesser(
                Lexicon(load_model(version, dataset)), Search(settings, version).cosines
            )
            marked += [candidates(guesser, each) for each in cases]
    out.write_text(json.dumps(fit(marked, weights()), indent=0) + "\n")
    reached = sum(any(each.right for each in own) for own in marked)
    print(f"Some guess is right for {reached} of {len(marked)} questions. Wrote {out}.")


typer.run(refit)
