"""Rooms that contain other rooms."""

from graphlib import TopologicalSorter

from .model import Room


def parts_first(rooms: dict[str, Room]) -> list[str]:
    """A cycle is a CycleError."""
    return list(TopologicalSorter({room.id: room.parts for room in rooms.values()}).static_order())


def contents(rooms: dict[str, Room]) -> dict[str, set[str]]:
    """For each room, itself and all that it contains."""
    found: dict[str, set[str]] = {}
    for key in parts_first(rooms):
        found[key] = {key}.union(*(found[part] for part in rooms[key].parts))
    return found


def floors(rooms: dict[str, Room]) -> dict[str, dict[str, int]]:
    """For each room, the basic rooms that it holds and the buffer for each."""
    found: dict[str, dict[str, int]] = {}
    for key in parts_first(rooms):
        room = rooms[key]
        floor = found[key] = {} if room.parts else {key: room.buffer}
        for part in room.parts:
            for basic, buffer in found[part].items():
                floor[basic] = max(buffer, floor.get(basic, room.buffer))
    return found
