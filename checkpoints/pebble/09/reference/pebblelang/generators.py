"""Suspended calls."""

from collections import abc

from .cleanup import AT_EXIT
from .errors import PebbleError, Return
from .frames import frame
from .inputs import current, require_own
from .values import Value

Steps = abc.Generator[Value, None, None]
FINISHED = object()


class Generator:
    kind = "generator"

    def __init__(self, name: str | None, steps: Steps) -> None:
        self.name = name
        self.steps = steps
        self.state = "new"
        self.owner = current()

    def resume(self, action: abc.Callable[[], Value]) -> Value:
        if self.state == "finished":
            return FINISHED
        if self.state == "running":
            raise PebbleError("state", "the generator is running")
        require_own(self.owner)
        with frame(self.name):
            if self.state == "new":
                AT_EXIT.append(lambda _: self.close())
            self.state = "running"
            value = FINISHED
            try:
                value = action()
            except (StopIteration, Return):
                pass
            finally:
                self.state = "finished" if value is FINISHED else "suspended"
        return value

    def close(self) -> None:
        self.resume(lambda: self.steps.throw(Return(None)))

    def __iter__(self) -> abc.Iterator[Value]:
        while (value := self.resume(self.steps.__next__)) is not FINISHED:
            yield value
