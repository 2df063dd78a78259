"""`python -m tests.benchmarks [NAME...]`. docs/performance.md says what each one measures."""

import os
import platform
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import psutil
import typer

from tests.benchmarks.bench import ROOT, run

NAMES = [
    "start",
    "sql",
    "slack",
    "load",
    "datasets",
    "python",
    "features",
    "search",
    "model",
    "ingest",
    "files",
    "knowledge",
    "growth",
]
SHARED = ROOT.parent / "shared"


def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(NAMES))] = None,
    shared: Annotated[Path, typer.Option(exists=True, help="With the real data.")] = SHARED,
    short: Annotated[bool, typer.Option(help="Fewer and smaller runs, and no embeddings.")] = False,
):
    """Run the named benchmarks, or all of them."""
    if unknown := set(names or ()) - set(NAMES):
        raise typer.BadParameter(f"{', '.join(unknown)}: choose from {', '.join(NAMES)}.")
    for variable in list(os.environ):
        if variable.startswith(("ANTHROPIC_", "FACTDESK_", "OTEL_", "SLACK_")):
            del os.environ[variable]
    os.environ["FASTMCP_CHECK_FOR_UPDATES"] = "off"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    if short:
        os.environ["FACTDESK_EMBEDDING_MODEL"] = "none"
    memory = psutil.virtual_memory().total / 2**30
    print(f"{os.cpu_count()} cores, {memory:.0f} GB, Python {platform.python_version()}")
    for name in names or NAMES:
        print(f"\n{name} (load average {psutil.getloadavg()[0]:.1f})", flush=True)
        # A process each, so that none finds another's caches warm.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            process.submit(run, name, shared.resolve(), short).result()


if __name__ == "__main__":
    typer.run(main)
