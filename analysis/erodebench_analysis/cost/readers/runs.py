"""Our own run folders."""

from collections.abc import Iterator, Sequence

from erodebench_analysis.cost.trace import Observation, Request, Trace, estimate_tokens
from erodebench_analysis.files import read_json
from erodebench_analysis.layout import AttemptFolder, RunFolder
from erodebench_analysis.prices import Prices, for_run
from erodebench_analysis.records import Call, Tokens, Turn
from erodebench_analysis.usage import read_calls


def read(run: RunFolder) -> Iterator[Trace]:
    prices = for_run(run)
    for name, attempts in _conversations(run):
        yield _trace(f"{run.path}:{name}", attempts, run.info.settings.model, prices)


def _conversations(run: RunFolder) -> Iterator[tuple[str, list[AttemptFolder]]]:
    """Each attempt, or each whole trajectory where one conversation went on through its checkpoints."""
    for chain in run.trajectories():
        numbers = range(1, len(run.info.problems[chain.problem]) + 1)
        attempts = [attempt for number in numbers for attempt in chain.checkpoint(number).attempts()]
        name = f"{chain.problem}/{chain.repeat}"
        if run.info.settings.conversation == "continued":
            yield name, attempts
        else:
            yield from ((f"{name}/{each.path.relative_to(chain.path)}", [each]) for each in attempts)


def _trace(name: str, attempts: Sequence[AttemptFolder], model: str | None, prices: Prices) -> Trace:
    calls: list[Call] = []
    requests: list[Request] = []
    observations: list[Observation] = []
    for attempt in attempts:
        made = read_calls(attempt)
        observations += _observations(attempt, len(requests))
        requests += [_request(call, call.tokens, model) for call in made if call.tokens]
        calls += made
    turns = [call for call in calls if call.completed]
    return Trace(
        name=name,
        format="run",
        turns=len(turns),
        requests=requests,
        observations=observations,
        partial=any(call.tokens is None for call in turns),
        prices=prices,
    )


def _request(call: Call, tokens: Tokens, model: str | None) -> Request:
    return Request(
        prompt=tokens.prompt,
        output=tokens.completion,
        model=call.model or call.requested_model or model,
        requested_model=call.requested_model,
        time=call.started or call.ended,
        billed=tokens,
        billed_1h=call.cache_write_1h,
    )


def _observations(attempt: AttemptFolder, requests_before: int) -> list[Observation]:
    turns = read_json(attempt.transcript_file, list[Turn]) if attempt.transcript_file.exists() else []
    return [
        Observation(estimate_tokens(tool.output), number)
        for number, turn in enumerate(turns, requests_before + 1)
        for tool in turn.tools
        if tool.output is not None
    ]
