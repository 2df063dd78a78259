"""What surrounds every chart: title, units and period, notes, source and the invented-data mark."""

from mcp_server.charts.plot import Spec, View
from mcp_server.charts.style import CONFIG, FALL, INK, MUTED, wrap
from mcp_server.types import Source

INVENTED = "INVENTED DATA: a sample, not for publication"


def framed(view: View, title: str, subtitle: str, notes: list[str], sources: list[Source]) -> Spec:
    lines = [*wrap(" ".join(notes), 118, lines=4), *wrap(source_line(sources), 118, lines=3)]
    footer = _caption([line for line in lines if line], 11, MUTED, orient="bottom", offset=14)
    heading = _caption(wrap(title, 62, lines=3), 19, INK, fontWeight="bold", offset=16)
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


def source_line(sources: list[Source]) -> str:
    """Each publisher once, with its tables grouped by release."""
    credits: dict[str, dict[str, list[str]]] = {}
    for source in sources:
        credits.setdefault(source.credit, {}).setdefault(source.release, []).append(source.table)
    parts = [
        f"{credit} ({'; '.join(_release(*release) for release in releases.items())})"
        for credit, releases in credits.items()
    ]
    return f"Source: {'; '.join(parts)}" if parts else ""


def _release(release: str, tables: list[str]) -> str:
    names = sorted(set(tables))
    which = ", ".join(names) if len(names) <= 3 else f"{len(names)} tables"
    return f"{which}: " + (
        "release not stated" if release == "not stated" else f"{release} release"
    )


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
