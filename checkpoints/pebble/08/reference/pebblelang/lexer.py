"""Source text to tokens."""

import re
from bisect import bisect_right
from typing import NamedTuple

from .errors import LoadError, Position
from .numerals import LITERAL

KEYWORDS = re.compile(
    "and|break|continue|else|false|if|let|nil|not|or|print|true|watch|while"
    "|fn|return|for|in|catch|throw|try|match|as|export|import|defer"
)
CODE = re.compile(
    rf"(?P<space>[ \t\n]+|#.*)|(?P<number>{LITERAL})|(?P<name>[A-Za-z_][A-Za-z0-9_]*)"
    r'|=>|\.\.|//=?|[-+*/%=!<>:]=|[-+*/%^=<>(){},;":.\[\]|]'
)
STRING = re.compile(r'(?P<text>(?:[^"{\\\n]|\\[nt"{\\])+)|["{]')
BRACES = {"{": 1, "}": -1}


class Token(NamedTuple):
    kind: str
    text: str
    at: Position


class Lexer:
    def __init__(self, source: str, file: str) -> None:
        self.source = source
        self.file = file
        self.offset = 0
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", source + "\n"))]
        self.tokens: list[Token] = []

    def position(self) -> Position:
        line = bisect_right(self.line_starts, self.offset)
        return Position(self.file, line, self.offset - self.line_starts[line - 1] + 1)

    def take(self, pattern: re.Pattern[str]) -> Token:
        match = pattern.match(self.source, self.offset)
        if not match:
            raise LoadError("syntax", "unexpected character", self.position())
        kind = match.lastgroup or match[0]
        if kind == "name" and KEYWORDS.fullmatch(match[0]):
            kind = match[0]
        token = Token(kind, match[0], self.position())
        self.offset = match.end()
        if kind != "space":
            self.tokens.append(token)
        return token

    def scan_code(self, end: int) -> None:
        """Scan up to the end, or through the first unmatched closing brace."""
        depth = 0
        while depth >= 0 and self.offset < end:
            token = self.take(CODE)
            depth += BRACES.get(token.kind, 0)
            if token.kind == '"':
                self.scan_string(token.at)

    def scan_string(self, opening: Position) -> None:
        end = self.line_starts[opening.line] - 1
        while self.offset < end:
            kind = self.take(STRING).kind
            if kind == '"':
                return
            if kind == "{":
                self.scan_code(end)
        raise LoadError("syntax", "unclosed string", opening)


def tokenize(source: str, file: str) -> list[Token]:
    lexer = Lexer(source, file)
    lexer.scan_code(len(source))
    return [*lexer.tokens, Token("end", "end of file", lexer.position())]
