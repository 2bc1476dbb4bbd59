"""Making items from their components."""

from collections import Counter

from inventory.entries import Entry
from inventory.holding import Holding, Refused
from inventory.ledger import Ledger
from inventory.lots import worth


def build(ledger: Ledger, entry: Entry) -> int:
    pieces = [piece for holding, qty in _plan(ledger, entry) for piece in holding.draw(qty, holding.promises)]
    value = worth(pieces) + entry.fields.get("labour", 0)
    return ledger.create_lot(entry, entry["qty"], value, min(piece.expires for piece in pieces))


def _plan(ledger: Ledger, entry: Entry) -> list[tuple[Holding, int]]:
    """How much to draw from which stock."""
    needs = _components(ledger, entry["item"], entry["qty"])
    plan = []
    for item in filter(needs.get, ledger.journal.build_order):
        holding = ledger.holding(item, entry.at)
        taken = min(needs[item], holding.free(holding.promises))
        plan.append((holding, taken))
        if lacking := needs[item] - taken:
            needs.update(_components(ledger, item, lacking))
    return plan


def _components(ledger: Ledger, item: str, qty: int) -> Counter[str]:
    recipe = ledger.journal.recipes.components.get(item)
    if recipe is None:
        raise Refused
    return Counter({part: each * qty for part, each in recipe.items()})
