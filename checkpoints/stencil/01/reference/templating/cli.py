"""The command line."""

import argparse
import json
import sys
from pathlib import Path
from typing import NoReturn

from templating.errors import TemplateError
from templating.output import Output
from templating.parser import Template
from templating.scope import Scope


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    parser.add_argument("command", choices=["render"])
    parser.add_argument("template")
    parser.add_argument("--data", type=Path)
    return parser.parse_args()


def _render(args: argparse.Namespace) -> str:
    data = json.loads(args.data.read_bytes()) if args.data else {}
    if not isinstance(data, dict):
        raise ValueError("the data must be a JSON object")
    template = Template(Path(args.template).read_bytes().decode(), args.template)
    scope, out = Scope(data, [{}], []), Output()
    template.body.render(scope, out)
    for section in scope.waiting:  # which may add more
        section()
    return out.text()


def main() -> int:
    try:
        sys.stdout.buffer.write(_render(_arguments()).encode())
    except (TemplateError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
