"""Vega-Lite to pictures. vl-convert holds the GIL, so it runs in processes of its own.

Give it only specs from `charts.draw`: vl-convert would fetch the address in an image mark.
"""

import json
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from mcp_server.workers import Workers

MAX_PIXELS = 1024  # a side; the most that Teams shows

# They hold no files and end when this process does, so there is nothing to close.
_workers = Workers(size=2, seconds=30, memory_mb=1024)


def png(spec: dict[str, Any]) -> bytes:
    return _recent_png(json.dumps(spec))


def svg(spec: dict[str, Any]) -> str:
    return _workers.call(_svg, spec)


@lru_cache(maxsize=16)  # a chart is drawn, and then wanted again for the answer that shows it
def _recent_png(spec: str) -> bytes:
    return _workers.call(_png, json.loads(spec))


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _png(spec: dict[str, Any]) -> bytes:
    import vl_convert

    svg = _svg(spec)
    size = ElementTree.fromstring(svg).attrib
    longest = max(float(size["width"]), float(size["height"]))
    return vl_convert.svg_to_png(svg, scale=(MAX_PIXELS - 1) / longest)
