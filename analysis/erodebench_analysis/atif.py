"""Attempts in the Agent Trajectory Interchange Format, version 1.8."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_json, read_text, write_json
from erodebench_analysis.layout import AttemptFolder, RunFolder
from erodebench_analysis.prices import Prices, for_run
from erodebench_analysis.records import Settings, Tokens, Turn
from erodebench_analysis.usage import attempt_usage, read_calls

Document = dict[str, Any]


def export(run: RunFolder, out: Path) -> list[Path]:
    """One file for each attempt, since each is a conversation of its own."""
    prices, written = for_run(run), []
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, attempt in _attempts(run):
            written.append(out / f"{name}.json")
            write_json(written[-1], trajectory(f"{run.info.name}-{name}", attempt, run.info.settings, prices))
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Choose another --out.") from error
    return written


def _attempts(run: RunFolder) -> Iterator[tuple[str, AttemptFolder]]:
    for chain in run.trajectories():
        for number in range(1, len(run.info.problems[chain.problem]) + 1):
            for attempt in chain.checkpoint(number).attempts():
                yield f"{chain.problem}-{chain.repeat}-{number:02}-{attempt.path.name}", attempt


def trajectory(name: str, attempt: AttemptFolder, settings: Settings, prices: Prices) -> Document:
    prompt = read_text(attempt.prompt_file) if attempt.prompt_file.exists() else ""
    steps: list[Document] = [{"step_id": 1, "source": "user", "message": prompt}]
    steps += [_step(number, turn, prices) for number, turn in enumerate(_turns(attempt), 2)]
    usage, record = attempt_usage(attempt, prices), attempt.record()
    totals = {f"total_{key}": value for key, value in _metrics(usage.tokens, usage.cost_usd).items()}
    agent = {
        "name": settings.agent,
        "version": settings.agent_version or "unknown",
        "model_name": settings.model,
    }
    return {
        "schema_version": "ATIF-v1.8",
        "session_id": name,
        "agent": _known(agent),
        "steps": steps,
        "final_metrics": totals | {"total_steps": len(steps), "extra": _known(msgspec.to_builtins(usage))},
        "extra": {"status": record.status if record else "interrupted"},
    }


def _turns(attempt: AttemptFolder) -> list[Turn]:
    """An interrupted attempt has its calls, but not their words."""
    if attempt.transcript_file.exists():
        return read_json(attempt.transcript_file, list[Turn])
    return [Turn(call) for call in read_calls(attempt) if call.completed]


def _step(number: int, turn: Turn, prices: Prices) -> Document:
    call = turn.call
    extra = call.tokens and {
        "cache_creation_input_tokens": call.tokens.cache_write,
        "reasoning_tokens": call.tokens.reasoning,
    }
    step = {
        "step_id": number,
        "source": "agent",
        "timestamp": call.ended and datetime.fromtimestamp(call.ended, UTC).isoformat(),
        "model_name": call.model,
        "message": turn.text,
        "llm_call_count": 1,
        **_tool_fields(number, turn),
        "metrics": _known(_metrics(call.tokens, prices.cost(call)) | {"extra": extra}) or None,
    }
    return _known(step)


def _tool_fields(number: int, turn: Turn) -> Document:
    tools = [(tool.id or f"call-{number}-{index}", tool) for index, tool in enumerate(turn.tools, 1)]
    asked = [
        {"tool_call_id": id, "function_name": tool.name, "arguments": tool.arguments} for id, tool in tools
    ]
    results = [
        {"source_call_id": id, "content": tool.output, "extra": {"failed": tool.failed}}
        for id, tool in tools
        if tool.output is not None
    ]
    return {"tool_calls": asked or None, "observation": {"results": results} if results else None}


def _metrics(tokens: Tokens | None, cost_usd: float | None) -> Document:
    """ATIF's counts overlap: the prompt includes what was cached."""
    cost = _known({"cost_usd": cost_usd})
    if tokens is None:
        return cost
    return cost | {
        "prompt_tokens": tokens.prompt,
        "cached_tokens": tokens.cache_read,
        "completion_tokens": tokens.completion,
    }


def _known(fields: Document) -> Document:
    return {name: value for name, value in fields.items() if value is not None}
