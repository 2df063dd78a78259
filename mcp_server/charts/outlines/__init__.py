"""Simplified outlines of US states and counties, from the Census Bureau's TIGER/Line files."""

import json
import lzma
from functools import cache
from pathlib import Path
from typing import Any, Literal

OUTLINES = Path(__file__).parent  # tests/bundled.py writes them


@cache
def outlines_of(kind: Literal["states", "counties"]) -> dict[str, Any]:
    """States are GeoJSON features by postal code; counties have a name and two geometries."""
    return dict(json.loads(lzma.decompress((OUTLINES / f"{kind}.json.xz").read_bytes())))
