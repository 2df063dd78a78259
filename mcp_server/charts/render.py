"""Vega-Lite to pictures. vl-convert holds the GIL, so it runs in a process of its own."""

from typing import Any
from xml.etree import ElementTree

from mcp_server.workers import Workers

MAX_PIXELS = 1024  # a side; the most that Teams shows


class Renderer:
    """Give it only specs from `draw`: vl-convert would fetch the address in an image mark."""

    def __init__(self) -> None:
        self._workers = Workers(size=2, seconds=30, memory_mb=1024)

    def png(self, spec: dict[str, Any]) -> bytes:
        return self._workers.call(_png, spec)

    def svg(self, spec: dict[str, Any]) -> str:
        return self._workers.call(_svg, spec)

    def close(self) -> None:
        self._workers.close()


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _png(spec: dict[str, Any]) -> bytes:
    import vl_convert

    svg = _svg(spec)
    size = ElementTree.fromstring(svg).attrib
    longest = max(float(size["width"]), float(size["height"]))
    return vl_convert.svg_to_png(svg, scale=(MAX_PIXELS - 1) / longest)
