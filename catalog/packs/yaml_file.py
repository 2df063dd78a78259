"""Reading one of a pack's files."""

from importlib.resources.abc import Traversable
from typing import Any

import yaml


def read_yaml(path: Traversable) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
