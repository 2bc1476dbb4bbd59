"""The process that the user started. It owns the run folder, and hands each step to a worker."""

import contextlib
import dataclasses
import gc
import sys
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from distributed import Client, Future, KilledWorker
from msgspec.structs import replace

from erodebench import arms
from erodebench.chain import RunStopped
from erodebench.cluster import worker
from erodebench.cluster.exchange import Exchange, Line
from erodebench.cluster.link import REPORT_S
from erodebench.cluster.parcels import Packer, unpack
from erodebench.machine import allow_open_files, require_space
from erodebench.plan import planned_checkpoints
from erodebench.request import Request, open_folder
from erodebench.runner import Trajectory, pauses
from erodebench.sandbox.supervise import interrupted
from erodebench.suites import Suite
from erodebench_analysis.errors import InfraError, InputError
from erodebench_analysis.files import read_text
from erodebench_analysis.layout import RunFolder, TrajectoryFolder
from erodebench_analysis.records import RunInfo

CONNECT_S = 15
_NO_STEP_READS = ("output.log", "transcript.json")


@dataclass(frozen=True)
class Dispatched:
    """A request that has passed every check on the workers. Its folder has not been touched."""

    request: Request
    out: Path
    plan: RunInfo
    suite: Suite
    order: worker.Order

    @contextlib.contextmanager
    def open(self) -> Iterator[Sequence[Trajectory]]:
        allow_open_files(self.request.jobs, each=2)
        with (
            open_folder(self.request, self.out, self.plan, self.suite) as (run, spend),
            _connect(self.request) as client,
        ):
            client.register_plugin(Exchange())
            line = Line(client, client.id)
            line.ask("begin", spend.spent_usd)
            plan = msgspec.json.encode(run.info)
            yield [
                Remote(folder, len(run.info.problems[folder.problem]), line, self.order, plan)
                for folder in run.trajectories()
            ]


@dataclass(frozen=True)
class Remote:
    folder: TrajectoryFolder
    checkpoints: int
    line: Line
    order: worker.Order
    plan: bytes

    def remaining(self) -> list[int]:
        numbers = range(1, self.checkpoints + 1)
        return [number for number in numbers if not self.folder.checkpoint(number).grade_file.exists()]

    def solve(self, number: int) -> None:
        record = self.folder.checkpoint(number).last_record()
        if not (record and record.commit):
            self._hand_out(number, "solve")

    def grade(self, number: int) -> None:
        if not (interrupted.is_set() or self.folder.checkpoint(number).grade_file.exists()):
            self._hand_out(number, "grade")

    def _hand_out(self, number: int, kind: worker.Kind) -> None:
        require_space(self.folder.path)
        self.folder.path.mkdir(parents=True, exist_ok=True)
        step = worker.Step(
            uuid.uuid4().hex, self.line.coordinator, self.folder.problem, self.folder.repeat, number, kind
        )
        parcel = Packer(self.folder.path).pack(lambda path: path.name not in _NO_STEP_READS)
        try:
            self.line.ask("open", step.id, parcel or b"")
        except InfraError as error:
            raise RunStopped(str(error)) from error
        try:
            key = f"{kind}-{step.id}"
            self._follow(
                step, self.line.client.submit(worker.take_step, self.order, self.plan, step, key=key)
            )
        finally:
            with contextlib.suppress(InfraError):
                self.line.ask("close", step.id)

    def _follow(self, step: worker.Step, task: "Future[Any]") -> None:
        ended = False
        while not ended:
            with contextlib.suppress(TimeoutError, CancelledError):
                task.exception(timeout=REPORT_S)
            ended = task.done()
            for parcel in self.line.ask("collect", step.id, not interrupted.is_set()):
                self._store(parcel)
        _result(task)

    def _store(self, parcel: bytes) -> None:
        """This is the only copy of paid work, so a full disk is waited out."""
        for pause in pauses(self.order.request.retries):
            with contextlib.suppress(OSError):
                return unpack(parcel, self.folder.path)
            interrupted.wait(pause)
        return unpack(parcel, self.folder.path)


def prepare_on_cluster(request: Request) -> Dispatched:
    """Every worker that is there must make the same plan. One that joins later is checked at each step."""
    suite = request.load_suite()
    order = worker.Order(uuid.uuid4().hex, _with_full_paths(request), _price_text(request))
    with _connect(request) as client:
        tasks = {
            address: client.submit(
                worker.describe, order, workers=[address], allow_other_workers=True, pure=False
            )
            for address in _workers(client)
        }
        described = {address: _result(task) for address, task in tasks.items()}
    out, first = next(iter(described.values()))
    out = request.out or out
    settings = replace(first.settings, suite=suite.name)
    plan = replace(first, name=out.resolve().name, settings=settings, problems=planned_checkpoints(suite))
    for address, (_, theirs) in described.items():
        worker.require_same(plan, theirs, address)
    return Dispatched(request, out, plan, suite, order)


def _connect(request: Request) -> Client:
    try:
        return Client(request.scheduler, timeout=CONNECT_S, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = " ".join(str(error).split()).rstrip(".")
    gc.collect()  # Left until the interpreter's exit, the half-made client hangs while it closes.
    raise InputError(f"No Dask scheduler answers at {request.scheduler}: {cause}. Check the address and TLS.")


def _workers(client: Client) -> list[str]:
    if not client.nthreads():
        print("Waiting for a worker to join the scheduler.", file=sys.stderr)
        client.wait_for_workers(1)
    return sorted(client.nthreads())


def _result(task: "Future[Any]") -> Any:
    try:
        return task.result()
    except (KilledWorker, CancelledError) as error:
        raise InfraError("Its worker or the scheduler was lost.") from error


def _price_text(request: Request) -> str | None:
    stored = request.out and RunFolder(request.out).prices_file
    file = request.prices or (stored if stored and stored.exists() else None)
    return read_text(file) if file else None


def _with_full_paths(request: Request) -> Request:
    """A worker has another working folder."""
    names: dict[str, Any] = {
        option: str(Path(name).absolute())
        for option in ("suite", "agent", "python", "prompt", "start_from")
        if (name := getattr(request, option)) and _names_a_path(option, name)
    }
    return dataclasses.replace(
        request,
        out=request.out and request.out.absolute(),
        agent_home=request.agent_home and request.agent_home.expanduser().absolute(),
        mount=[path.expanduser().absolute() for path in request.mount or ()],
        **names,
    )


def _names_a_path(option: str, name: str) -> bool:
    """A word such as `reference` stays a word, even beside a folder of that name."""
    if option in ("suite", "start_from"):
        return name.lower() not in ("bundled", *arms.NAMED) and Path(name).exists()
    return ("/" in name or "." in name) and Path(name).exists()
