"""Lists and maps. A formula that reads `items` or `entries` depends on the whole content."""

from typing import Any

from .errors import PebbleError
from .inputs import Source
from .watchers import changing

Key = tuple[int, Any]


class Container(Source):
    def __init__(self, content: Any) -> None:
        super().__init__()
        self.content = content
        self.version = object()

    def touch(self) -> None:
        self.version = object()
        super().touch()

    def look(self) -> Any:
        self.observe("all", lambda: self.version)
        return self.content

    def size(self) -> int:
        return self.observe("size", lambda: len(self.content))


class List(Container):
    kind = "list"

    @property
    def items(self) -> list[Any]:
        return self.look()

    def put(self, index: int, value: Any) -> None:
        with changing(self):
            self.content[index] = value

    def push(self, value: Any) -> None:
        with changing(self):
            self.content.append(value)

    def pop(self) -> Any:
        if not self.content:
            raise PebbleError("index", "the list is empty")
        with changing(self):
            return self.content.pop()


class Map(Container):
    kind = "map"

    @property
    def entries(self) -> dict[Key, Any]:
        return self.look()

    def has(self, key: Key) -> bool:
        return self.observe(("has", key), lambda: key in self.content)

    def get(self, key: Key) -> Any:
        if key not in self.content:
            raise PebbleError("index", "no such key")
        return self.content[key]

    def put(self, key: Key, value: Any) -> None:
        with changing(self):
            self.content[key] = value

    def remove(self, key: Key) -> Any:
        value = self.get(key)
        with changing(self):
            del self.content[key]
        return value
