"""Erosion and verbosity curves, over the band that human code occupies."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, to_builtins

from erodebench_analysis.charts.canvas import HUMAN, Chart, colour_by_name, faded_unless_focused, quantity

Metric = Literal["erosion", "verbosity"]
Axis = Literal["size", "date", "progress"]
METRICS: tuple[Metric, ...] = ("erosion", "verbosity")

_MEANINGS = {
    "erosion": "Share of complexity mass in heavy functions",
    "verbosity": "Share of code that is cloned or redundant",
}
_SIZE_TICKS = [step * 10**power for power in range(8) for step in (1, 2, 5)]
_AXES: dict[Axis, Chart] = {
    "size": quantity("x", "Lines of code", scale={"type": "log", "nice": False, "padding": 10}),
    "date": {"field": "x", "type": "temporal", "title": "Date"},
    "progress": quantity("x", "Progress through the chain", axis={"format": ".0%", "tickCount": 4}),
}
_CROWD = 300
# Keeps a nearly flat curve from being drawn as a cliff.
_LOWEST_TOP = 0.2


class Point(Struct, frozen=True):
    """`x` is lines of code, an ISO date or a share of the chain. A click on the page opens `ref`."""

    x: float | str
    erosion: float | None
    verbosity: float | None
    label: str = ""
    ref: str = ""


class Series(Struct, frozen=True):
    """One line, drawn in the order of its points. Lines of the same name share a colour."""

    name: str
    points: Sequence[Point]


class Band(Struct, frozen=True):
    """The middle half of human code at one `x`."""

    metric: Metric
    x: float | str
    low: float
    median: float
    high: float


def curves(series: Sequence[Series], band: Sequence[Band] = (), axis: Axis = "size") -> Chart:
    """Erosion beside verbosity."""
    return {"hconcat": [curve(metric, series, band, axis) for metric in METRICS]}


def curve(metric: Metric, series: Sequence[Series], band: Sequence[Band] = (), axis: Axis = "size") -> Chart:
    values = _values(metric, series, axis)
    human = [part for part in band if part.metric == metric]
    subtitle = [_MEANINGS[metric], *(["Grey: the middle half of human code"] if human else [])]
    top = max([_LOWEST_TOP, *(value["y"] for value in values), *(part.high for part in human)])
    y = quantity("y", None, scale={"domain": [0, min(1.05 * top, 1)]}, axis={"format": "f", "tickCount": 5})
    x = _AXES[axis] | (_size_ticks(values) if axis == "size" else {})
    return {
        "title": {"text": metric.capitalize(), "subtitle": subtitle if values else "No code was measured"},
        "encoding": {"x": x, "y": y},
        "layer": [*_band_layers(human), _lines(metric, values, [line.name for line in series])],
    }


def _values(metric: Metric, series: Sequence[Series], axis: Axis) -> list[Chart]:
    return [
        {"name": line.name, "line": index, "step": step, "x": point.x, "y": round(value, 4)}
        | {"label": point.label, "ref": point.ref}
        for index, line in enumerate(series)
        for step, point in enumerate(line.points)
        if (value := getattr(point, metric)) is not None and (axis != "size" or point.x)
    ]


def _size_ticks(values: list[Chart]) -> Chart:
    """Round sizes, where the range is wide enough to hold some."""
    sizes = [value["x"] for value in values]
    wide = sizes and max(sizes) >= 5 * min(sizes)
    return {"axis": {"format": ",d", "labelOverlap": True} | ({"values": _SIZE_TICKS} if wide else {})}


def _band_layers(band: Sequence[Band]) -> list[Chart]:
    if not band:
        return []
    data = {"values": to_builtins(band)}
    area = {"type": "area", "color": HUMAN, "opacity": 0.2}
    median = {"type": "line", "color": HUMAN, "strokeDash": [4, 4], "strokeWidth": 1.5}
    return [
        {"data": data, "mark": area, "encoding": {"y": {"field": "low"}, "y2": {"field": "high"}}},
        {"data": data, "mark": median, "encoding": {"y": {"field": "median"}}},
    ]


def _lines(metric: Metric, values: list[Chart], names: list[str]) -> Chart:
    crowded = len(values) > _CROWD
    fading = faded_unless_focused(0.3 if crowded else 0.9)
    tooltip = [
        {"field": "name", "title": "Line"},
        {"field": "label", "title": "At"},
        quantity("y", metric.capitalize(), format=".3f"),
    ]
    return {
        "data": {"values": values},
        "encoding": {"color": colour_by_name(names)},
        "layer": [
            {
                "mark": {"type": "line", "strokeWidth": 1 if crowded else 2, "aria": False},
                "encoding": {
                    "detail": {"field": "line"},
                    "order": quantity("step", None),
                    "strokeOpacity": fading,
                },
            },
            {
                "mark": {"type": "circle", "size": 14 if crowded else 48, "cursor": "pointer", "aria": False},
                "encoding": {"tooltip": tooltip, "fillOpacity": fading},
            },
        ],
    }
