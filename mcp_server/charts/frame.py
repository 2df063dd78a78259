"""What surrounds every chart: title, units and period, notes, source and the invented-data mark."""

from catalog.types import Source
from mcp_server.answers.exhibits import source_line
from mcp_server.charts.plot import Spec, View
from mcp_server.charts.style import CONFIG, FALL, INK, MUTED, wrap

INVENTED = "INVENTED DATA: a sample, not for publication"


def framed(view: View, title: str, subtitle: str, notes: list[str], sources: list[Source]) -> Spec:
    lines = [*wrap(" ".join(notes), 118, lines=4), *wrap(source_line(sources), 118, lines=4)]
    footer = _caption([line for line in lines if line], 11, MUTED, orient="bottom", offset=14)
    heading = _caption(_balanced(title), 19, INK, fontWeight="bold", offset=16)
    if subtitle:
        heading |= {"subtitle": wrap(subtitle, 100), "subtitleFontSize": 13, "subtitlePadding": 6}
    spec = {"title": heading, "vconcat": [{"title": footer, **view.spec}]}
    if any(source.invented for source in sources):
        spec = {"title": _caption([INVENTED], 13, FALL, fontWeight="bold"), "vconcat": [spec]}
    return {
        "$schema": "https://vega.github.io/schema/vega-lite/v6.json",
        "background": "white",
        "padding": 20,
        "config": CONFIG,
        **spec,
    }


def _balanced(title: str) -> list[str]:
    """Lines of about equal length, so that no word is left alone on the last."""
    lines = wrap(title, 62, lines=3)
    narrower = wrap(title, min(62, len(title) // len(lines) + 10), lines=4)
    return narrower if len(narrower) == len(lines) else lines


def _caption(lines: list[str], size: int, colour: str, **options: str | int) -> Spec:
    return {
        "text": lines,
        "anchor": "start",
        "frame": "bounds",
        "fontSize": size,
        "fontWeight": "normal",
        "lineHeight": size + 4,
        "color": colour,
        "subtitleColor": MUTED,
        **options,
    }
