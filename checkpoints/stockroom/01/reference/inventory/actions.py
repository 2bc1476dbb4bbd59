"""What each verb does."""

from inventory import movements

ACTIONS = {
    "receive": movements.receive,
    "issue": movements.issue,
    "count": movements.count,
}
