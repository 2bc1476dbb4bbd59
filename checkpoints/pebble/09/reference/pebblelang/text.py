"""The text form of values."""

from .containers import List, Map
from .numerals import show_fraction
from .values import Value, type_name

QUOTED = str.maketrans({"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\", "{": r"\{"})


def show(value: Value) -> str:
    match type_name(value):
        case "nil":
            return "nil"
        case "bool":
            return str(value).lower()
        case "number" if value.denominator != 1:
            return show_fraction(value)
        case "function":
            return f"<fn {value.name}>" if value.name else "<fn>"
        case "list" | "map":
            return show_item(value, set())
        case "module":
            return f"<module {value.program.at.file}>"
        case "generator":
            return "<generator>"
    return str(value)


def show_item(value: Value, enclosing: set[List | Map]) -> str:
    if isinstance(value, str):
        return f'"{value.translate(QUOTED)}"'
    if not isinstance(value, List | Map):
        return show(value)
    inside = "..." if value in enclosing else show_contents(value, enclosing)
    return f"[{inside}]" if isinstance(value, List) else f"{{{inside}}}"


def show_contents(value: List | Map, enclosing: set[List | Map]) -> str:
    enclosing.add(value)
    if isinstance(value, List):
        parts = [show_item(item, enclosing) for item in value.items]
    else:
        parts = [
            f"{show_item(key, enclosing)}: {show_item(item, enclosing)}"
            for (_, key), item in sorted(value.entries.items())
        ]
    enclosing.remove(value)
    return ", ".join(parts)
