"""The command line."""

import argparse
import json
import sys
from pathlib import Path
from typing import NoReturn

from templating.engine import Engine
from templating.errors import Fault, TemplateError
from templating.escaping import escape_html
from templating.marked import line_map

PYTHON_FRAMES = 20_000  # enough for the deepest nesting that templates are allowed


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    parser.add_argument("command", choices=["render"])
    parser.add_argument("template")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--escape", choices=["html", "none"])
    parser.add_argument("--map", type=Path)
    return parser.parse_args()


def _render(args: argparse.Namespace) -> str:
    data = json.loads(args.data.read_bytes()) if args.data else {}
    if not isinstance(data, dict):
        raise ValueError("the data must be a JSON object")
    text = Engine(data).render(args.template)
    html = args.escape == "html" if args.escape else args.template.lower().endswith(".html")
    text = escape_html(text) if html else text
    if args.map:
        args.map.write_text(json.dumps(line_map(text)))
    return text


def main() -> int:
    sys.setrecursionlimit(PYTHON_FRAMES)
    try:
        sys.stdout.buffer.write(_render(_arguments()).encode())
    except (TemplateError, Fault, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
