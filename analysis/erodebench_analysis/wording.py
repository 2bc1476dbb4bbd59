"""Figures as people read them, the same in the terminal and on the page."""

from collections.abc import Callable, Iterable

Style = Callable[[float], str]


def shown(value: float | None, style: Style, partial: bool = False) -> str:
    return "unknown" if value is None else style(value) + (" (partial)" if partial else "")


def percent(share: float) -> str:
    return f"{share:.1%}"


def points(difference: float) -> str:
    return f"{100 * difference:+.1f}"


def score(value: float) -> str:
    return f"{value:.3f}"


def slope(value: float) -> str:
    return f"{value:+.3f}"


def percentile(value: float) -> str:
    return f"p{value:.0f}"


def count(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")


def tokens(value: float) -> str:
    if value < 1000:
        return f"{value:.0f}"
    return f"{value / 1e3:.1f}k" if value < 999_950 else f"{value / 1e6:,.2f}M"


def dollars(value: float) -> str:
    return f"${value:.4f}" if 0 < value < 0.1 else f"${value:,.2f}"


def duration(seconds: float) -> str:
    if seconds < 59.95:
        return f"{seconds:.1f}s"
    if seconds < 3599.5:
        return "{}m{:02}s".format(*divmod(round(seconds), 60))
    return "{}h{:02}m".format(*divmod(round(seconds / 60), 60))


def interval(ends: tuple[float, float] | None, style: Style) -> str:
    return "unknown" if ends is None else f"{style(ends[0])} to {style(ends[1])}"


def several(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(names: Iterable[str], most: int = 6) -> str:
    distinct = list(dict.fromkeys(names))
    rest = f" and {len(distinct) - most} more" if len(distinct) > most else ""
    return ", ".join(distinct[:most]) + rest


def one_line(text: str) -> str:
    """Text without the characters that break a line, a terminal or an SVG file."""
    if text.isprintable():
        return text.strip()
    return "".join(character if character.isprintable() else " " for character in text).strip()
