"""What is particular to one data set: its file readers, measures, rules and vocabulary.

Every command lists the built-in packs, so this module imports nothing that is slow to load.
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType

BUILT_IN = Path(__file__).parent


def built_in() -> list[str]:
    """Each is a folder here with a `command` module, which has `ABOUT` and `ingest`."""
    return sorted(path.parent.name for path in BUILT_IN.glob("*/command.py"))


def part_of(pack: str, module: str) -> ModuleType:
    return import_module(f"{__name__}.{pack}.{module}")


def parts_named(module: str) -> list[ModuleType]:
    """Of the built-in packs that have one."""
    return [
        part_of(pack, module) for pack in built_in() if (BUILT_IN / pack / f"{module}.py").exists()
    ]


def how_to_load() -> str:
    return " or ".join(f"`factdesk ingest {name}`" for name in (*built_in(), "files"))
