"""What must be true after every write."""

from .holds import Calendar
from .messages import Refusal
from .model import State


def settle(before: State, draft: State) -> None:
    written = {key for key, booking in draft.bookings.items() if before.bookings.get(key) != booking}
    offenders = Calendar(draft.rooms).offenders(draft.holders())
    if offenders:
        raise Refusal(409, "conflict", {"with": sorted(offenders - written)})
