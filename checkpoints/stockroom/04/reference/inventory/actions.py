"""What each verb does."""

from inventory import assembly, movements, reservations, returns, shipments

ACTIONS = {
    "receive": movements.receive,
    "issue": movements.issue,
    "count": movements.count,
    "ship": shipments.ship,
    "arrive": shipments.arrive,
    "lose": shipments.lose,
    "reserve": reservations.reserve,
    "release": reservations.release,
    "build": assembly.build,
    "return": returns.take_back,
}
