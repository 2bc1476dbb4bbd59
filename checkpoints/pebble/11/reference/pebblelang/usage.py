"""Finds variables that live code never reads."""

from . import tree
from .flow import reachable


def waiting_code(node: tree.Node) -> tree.Node | None:
    """The part of a declaration that is live only if its variable is used."""
    if isinstance(node, tree.Let) and isinstance(node.value, tree.Formula):
        return node.value
    return node.function if isinstance(node, tree.Declare) else None


class Usage:
    def __init__(self, program: tree.Program) -> None:
        self.used: set[tree.Bind | None] = set(program.exports.values())
        self.declared: list[tree.Bind] = []
        self.waiting: dict[tree.Bind, tree.Node] = {}
        self.written: set[tree.Node] = set()

    def is_used(self, target: tree.Bind) -> bool:
        return target in self.used or target.name.startswith("_")

    def note(self, node: tree.Node) -> None:
        if code := waiting_code(node):
            self.waiting[node.target] = code
        if isinstance(node, tree.Declare | tree.Let | tree.Clause | tree.Import):
            self.declared += tree.binders(node.target).values()
        elif isinstance(node, tree.Assign):
            self.written.add(node.target)
        elif isinstance(node, tree.Name) and node not in self.written:
            self.used.add(node.declaration)


def unused(program: tree.Program) -> list[tree.Bind]:
    usage = Usage(program)
    live: list[tree.Node] = [program.body]
    while live:
        for root in live:
            for node in reachable(root, skip=lambda node: waiting_code(node) is not None):
                usage.note(node)
        live = [usage.waiting.pop(target) for target in list(usage.waiting) if usage.is_used(target)]
    return [target for target in usage.declared if not usage.is_used(target)]
