"""Fills the page's templates. To add a section, put a file in page/sections and name it in SECTIONS."""

import contextlib
import importlib.metadata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import jinja2
import msgspec
from markupsafe import Markup

from erodebench_analysis import wording
from erodebench_analysis.charts import canvas
from erodebench_analysis.compare import Comparison, columns, effects, likeness, merit, tables
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.compare.experiment_tables import EFFICIENCY_COLUMNS
from erodebench_analysis.files import cache_dir, write_atomically
from erodebench_analysis.report import details, headline
from erodebench_analysis.report.figures import Figures, reference
from erodebench_analysis.results import Row, chains

# A template that renders nothing is left out, with its link.
SECTIONS = {
    "board": "Board",
    "pairs": "Head to head",
    "effects": "Effects",
    "frontiers": "Frontiers",
    "decay": "Decay",
    "grid": "Checkpoints",
    "effort": "Effort",
    "efficiency": "Efficiency",
    "calibration": "Calibration",
    "method": "Method",
}
_PAGE = Path(__file__).parent / "page"


def render(
    comparison: Comparison, entrants: Sequence[Entrant], figures: Figures, title: str | None, private: bool
) -> str:
    """`entrants` is in the order of the comparison's runs."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "wording": wording,
        "merit": merit,
        "effects": effects,
        "efficiency_columns": EFFICIENCY_COLUMNS,
        "reference": reference,
        "outcome": details.outcome,
    }
    templates.filters |= {"data": _script_data, "setting": likeness.label}
    overview = [c for c in columns.OVERVIEW if any(c.value(run) is not None for run in comparison.runs)]
    facts = {
        "comparison": comparison,
        "entrants": entrants,
        "figures": figures,
        "colours": canvas.colours(each.name for each in entrants),
        "boards": {"Overview": overview, **tables.known_sections(comparison.runs)},
        "grid": _grid(entrants),
        "outcomes": details.OUTCOMES,
        "private": private,
    }
    sections = {
        name: Markup(templates.get_template(f"sections/{name}.html").render(facts).strip())
        for name in SECTIONS
    }
    return templates.get_template("index.html").render(
        facts,
        title=title
        or (entrants[0].name if len(entrants) == 1 else "Coding agents, building on their own code"),
        scope=tables.scope(comparison),
        finding=headline.finding(comparison),
        tiles=headline.tiles(comparison),
        remarks=tables.remarks(comparison),
        sections=[(name, SECTIONS[name], html) for name, html in sections.items() if html],
        details=details.packed_details(entrants, private),
        theme=canvas.THEME,
        vega=_vega(),
        version=importlib.metadata.version("erodebench"),
    )


def _grid(entrants: Sequence[Entrant]) -> dict[str, list[list[list[Row]]]]:
    """For each problem and run, the rows of each repeat."""
    grid: dict[str, list[list[list[Row]]]] = defaultdict(lambda: [[] for _ in entrants])
    for index, each in enumerate(entrants):
        for chain in chains(each.rows):
            grid[chain[0].problem][index].append(chain)
    return dict(grid)


def _script_data(value: object) -> Markup:
    """JSON that cannot end the script element around it."""
    return Markup(msgspec.json.encode(value).decode().replace("<", "\\u003c"))


def _vega() -> Markup:
    """The chart library, which takes a second to bundle."""
    name = f"vega-{importlib.metadata.version('vl-convert-python')}.js"
    with contextlib.suppress(OSError):
        return Markup((cache_dir("report") / name).read_text(encoding="utf-8"))
    import vl_convert

    bundle = vl_convert.javascript_bundle()  # type: ignore[call-arg]
    with contextlib.suppress(OSError):
        write_atomically(cache_dir("report") / name, bundle.encode())
    return Markup(bundle)
