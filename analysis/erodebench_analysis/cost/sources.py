"""Finds the traces in files and folders, and tells their formats apart by what they hold."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from erodebench_analysis.cost.json_values import SUFFIXES, read_document, read_records
from erodebench_analysis.cost.readers import atif, chat, openhands, runs, swe_agent
from erodebench_analysis.cost.trace import Trace
from erodebench_analysis.errors import InputError
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.wording import listing, one_line

_LISTS = ("messages", "trajectory", "history", "conversations", "conversation", "events")
_CONVERSATION_IDS = ("trajectory_id", "conversation_id", "session_id", "instance_id")


def load(paths: Iterable[Path]) -> tuple[list[Trace], list[str]]:
    """The traces with something to price, and the places that had nothing. Each path must have some."""
    traces: dict[str, Trace] = {}
    skipped = []
    for path in {path.resolve(): path for path in paths}.values():
        found = list(_search(path))
        empty = [trace.name for trace in found if not _has_tokens(trace)]
        if len(empty) == len(found):
            raise InputError(
                f"No model call with text or token counts is in {listing(empty, 3) or path}. Name a run with "
                "per-call usage, or ATIF, SWE-agent, OpenHands or chat-message traces."
            )
        traces |= {trace.name: trace for trace in found if _has_tokens(trace)}
        skipped += empty
    named = [replace(trace, name=one_line(name)) for name, trace in traces.items()]
    return named, list(map(one_line, skipped))


def _has_tokens(trace: Trace) -> bool:
    return any(request.prompt or request.output for request in trace.requests)


def _search(path: Path) -> Iterator[Trace]:
    if not path.is_dir():
        yield from _in_file(path)
    elif RunFolder(path).info_file.is_file() and (path / "trajectories").is_dir():
        yield from runs.read(RunFolder(path))
    elif events := _event_files(path / "events"):
        state = path / "base_state.json"
        history = {"history": [read_document(file) for file in events]}
        yield from _named(str(path), read_document(state) if state.is_file() else {}, history)
    else:
        for child in sorted(filter(_may_hold_traces, path.glob("[!.]*"))):
            yield from _search(child)


def _may_hold_traces(path: Path) -> bool:
    return not path.is_symlink() if path.is_dir() else path.suffix.lower() in SUFFIXES


def _event_files(folder: Path) -> list[Path]:
    """OpenHands keeps each event in a file: 7.json, or event-00007-ID.json."""
    numbers = {file: re.match(r"(?:event-)?(\d+)", file.name) for file in folder.glob("*.json")}
    return [file for _, file in sorted((int(found[1]), file) for file, found in numbers.items() if found)]


def _in_file(path: Path) -> Iterator[Trace]:
    """A file holds whole traces, or else single messages or events."""
    loose = defaultdict(list)
    for place, record in _unpacked(read_records(path)):
        if _is_message(record) or _is_event(record):
            owner = next((f":{record[key]}" for key in _CONVERSATION_IDS if record.get(key)), "")
            loose[f"{path}{owner}"].append(record)
        elif loose:
            raise InputError(f"{place} has no `role`, unlike the messages before it. Correct or remove it.")
        else:
            yield from _named(place, record)
    for place, items in loose.items():
        yield from _named(place, items)


def _unpacked(records: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """A JSON array may be a list of traces, as well as of messages."""
    for place, record in records:
        if isinstance(record, list) and record and _items(record[0]):
            yield from ((f"{place}:{number}", each) for number, each in enumerate(record, 1))
        else:
            yield place, record


def _named(place: str, record: Any, more: dict[str, Any] | None = None) -> list[Trace]:
    try:
        traces = _read(record | more if more else record)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{place}: {one_line(str(error))[:300]}. Correct that value.") from error
    traces = traces or [Trace(format="unknown", turns=0, requests=[], observations=[])]
    return [replace(trace, name=f"{place}#{n}" if n else place) for n, trace in enumerate(traces)]


def _read(record: Any) -> list[Trace]:
    items, fields = _items(record), record if isinstance(record, dict) else {}
    if not items:
        return []
    if items is fields.get("steps"):
        return atif.read(fields)
    if _is_event(items[0]):
        return openhands.read(fields, items)
    if _has(items[0], "action", "observation") or (items is fields.get("history") and _is_message(items[0])):
        return swe_agent.read(fields or {"trajectory": items})
    return chat.read(fields, items) if _is_message(items[0]) else []


def _items(record: Any) -> list[Any]:
    """The steps, messages or events of a trace. A table may hold them as JSON text."""
    if not isinstance(record, dict):
        return record if isinstance(record, list) else []
    if _has(record, "steps", "schema_version") or _has(record, "steps", "agent"):
        return record["steps"] if isinstance(record["steps"], list) else []
    values = (_decoded(record.get(key)) for key in _LISTS)
    return next((value for value in values if value and isinstance(value, list)), [])


def _decoded(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None


def _has(item: Any, *keys: str) -> bool:
    return isinstance(item, dict) and all(key in item for key in keys)


def _is_message(item: Any) -> bool:
    return _has(item, "role")


def _is_event(item: Any) -> bool:
    return any(_has(item, "source", key) for key in ("action", "observation", "kind"))
