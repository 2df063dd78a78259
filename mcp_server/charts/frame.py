"""What surrounds every chart: title, units and period, notes, source and the invented-data mark."""

from math import ceil

from catalog.types import Source
from mcp_server.charts.plot import Spec, View
from mcp_server.charts.style import CONFIG, FALL, INK, MUTED, WIDTH, wrap
from mcp_server.results.credit import source_line

INVENTED = "INVENTED DATA: a sample, not for publication"


def framed(
    view: View, title: str, subtitle: str, notes: list[str], sources: list[Source], width: int
) -> Spec:
    zoom = width / WIDTH

    def fitted(words: str, characters: int, lines: int) -> list[str]:
        return wrap(words, int(characters * zoom), ceil(lines / zoom))

    lines = [*fitted(" ".join(notes), 118, 4), *fitted(source_line(sources), 118, 4)]
    footer = _caption([line for line in lines if line], 11, MUTED, orient="bottom", offset=14)
    heading = _caption(
        _balanced(title, zoom), 19 if zoom >= 1 else 16, INK, fontWeight="bold", offset=16
    )
    if subtitle:
        heading |= {
            "subtitle": fitted(subtitle, 100, 2),
            "subtitleFontSize": 13,
            "subtitlePadding": 6,
        }
    spec = {"title": heading, "vconcat": [{"title": footer, **view.spec}]}
    if any(source.invented for source in sources):
        spec = _under([INVENTED], spec)
    return {
        "$schema": "https://vega.github.io/schema/vega-lite/v6.json",
        "background": "white",
        "padding": 20,
        "config": CONFIG,
        **spec,
    }


def stamped(spec: Spec, warning: str) -> Spec:
    """A finished chart, with a warning across its top."""
    inner: Spec = {key: spec[key] for key in ("title", "vconcat", "resolve") if key in spec}
    described = {"description": f"{warning} {spec['description']}"}
    return spec | described | _under(wrap(warning, 46, lines=4), inner)


def _under(warning: list[str], spec: Spec) -> Spec:
    title = _caption(warning, 13, FALL, fontWeight="bold")
    keys_stay_put = {"scale": {"color": "independent", "fill": "independent"}}
    return {"title": title, "vconcat": [spec], "resolve": keys_stay_put}


def _balanced(title: str, zoom: float) -> list[str]:
    """Lines of about equal length, so that no word is left alone on the last."""
    most, rows = (62, 3) if zoom >= 1 else (int(76 * zoom), 5)
    lines = wrap(title, most, lines=rows)
    narrower = wrap(title, min(most, len(title) // len(lines) + 10), lines=rows + 1)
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
