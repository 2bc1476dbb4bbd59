"""An agent that is a program: a shell command, a bundled CLI or a user's definition."""

import itertools
import re
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from erodebench import conversation
from erodebench.agents.base import Task
from erodebench.agents.connection import Access, Account, Connection
from erodebench.agents.launch import Launch
from erodebench.agents.logs import read_log, session_files
from erodebench.agents.logs.log import Log
from erodebench.agents.transcript import tool_activity, with_results
from erodebench.environments import Environments
from erodebench.meter.faults import Ending
from erodebench.sandbox import Watch
from erodebench.scratch import scratch
from erodebench_analysis.errors import InfraError, InputError
from erodebench_analysis.files import write_atomically
from erodebench_analysis.records import Activity, Attempt, Settings, Status, Tokens, Totals

FOLDERS = ("home", "tmp", "given")
VERSION_TIMEOUT_S = 120
AT_ONCE_S = 10
CANNOT_RUN = (2, 126, 127)  # a missing script or wrong option; not executable; not found


@dataclass(frozen=True)
class CommandAgent:
    identity: Settings
    launch: Launch
    access: Access

    def settings(self) -> Settings:
        return self.identity

    def version(self, environments: Environments) -> str | None:
        """Asked inside the sandbox, which also shows that the CLI can start there."""
        if not self.launch.definition.version:
            return None
        with scratch(*FOLDERS) as root:
            job = self.launch.version_job(root, environments.cached(b""))
            try:
                code = environments.sandbox.run(job, Watch(root / "log", VERSION_TIMEOUT_S))
            except InfraError:
                code = None
            found = re.search(r"\d+\.\d+[\w.+-]*\b", (root / "log").read_text(errors="replace"))
            if code != 0 or not found:
                raise InputError(
                    f"{self.identity.agent} gives no version in the sandbox: {_last_words(root / 'log')} "
                    "Reinstall it, or show it what it lacks with --mount."
                )
        return found[0]

    def work(self, task: Task) -> Attempt:
        root = _make_folders(task)
        with self.access.connect(task, root) as connection:
            attempt = self._run(task, root, connection)
        log = self._keep_log(task, root / "home", connection)
        account = connection.account(log)
        if task.continued:
            patterns = self.launch.definition.conversation
            redact = partial(connection.redact, same_length=True)
            conversation.keep(root / "home", patterns, task.folder.conversation, redact)
        attempt = replace(attempt, activity=_activity(account, log))
        if account.turns:
            turns = with_results(account.turns, log) if log else account.turns
            write_atomically(task.folder.transcript_file, connection.redact(msgspec.json.encode(turns)))
        elif account.turns is not None and not task.folder.calls_file.exists():
            attempt = replace(attempt, totals=Totals(source="meter", turns=0, tokens=Tokens(), cost_usd=0.0))
        if ending := account.ending or self._never_started(task, attempt):
            detail = connection.redact(ending.detail.encode()).decode()
            return replace(attempt, status=ending.status, detail=detail, stops_run=ending.stops_run)
        return attempt

    def _run(self, task: Task, root: Path, connection: Connection) -> Attempt:
        job, beside = connection.jobs(self.launch.job(task, root, connection))
        output = task.folder.output_file
        watch = Watch(output, task.limits.timeout_s, task.folder.prompt_file, connection.must_stop)
        started, clock = time.time(), time.monotonic()
        try:
            code = task.environments.sandbox.run(
                job, watch, beside=beside, network=connection.network == "open"
            )
            wall_s = time.monotonic() - clock
        finally:
            if output.exists() and (clean := connection.redact(raw := output.read_bytes())) != raw:
                write_atomically(output, clean)
        status: Status = "timeout" if code is None else "failed" if code else "finished"
        return Attempt(
            status=status,
            detail=" ".join(sorted(watch.breaches)),
            started=started,
            wall_s=wall_s,
            exit_code=code,
            network=connection.network,
        )

    def _keep_log(self, task: Task, home: Path, connection: Connection) -> Log | None:
        name = self.launch.definition.log
        if name is None:
            return None
        for file in session_files(name, home):
            kept = task.folder.path / "logs" / file.relative_to(home)
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(connection.redact(file.read_bytes()))
        return read_log(
            name, home, task.folder.output_file, str(self.launch.model), task.earlier_conversation
        )

    def _never_started(self, task: Task, attempt: Attempt) -> Ending | None:
        """A command that could not start, or never called the model that it needs, has earned no score."""
        if task.folder.calls_file.exists():
            return None
        if not self.launch.definition.needs_model():
            return _could_not_start(task, attempt) if _was_mistyped(task, attempt) else None
        if attempt.status == "finished" and attempt.network == "open" and self.identity.login:
            return None
        detail = f"{self.identity.agent} never called the model: {_last_words(task.folder.output_file)}"
        return Ending("infra_error", detail, stops_run=task.checkpoint.number == 1)


def _was_mistyped(task: Task, attempt: Attempt) -> bool:
    """At its first start it complained, wrote no file, and ended at once as if it could not be run."""
    if task.checkpoint.number > 1 or attempt.exit_code not in CANNOT_RUN:
        return False
    if (attempt.wall_s or 0) > AT_ONCE_S or not task.folder.output_file.stat().st_size:
        return False
    paths = itertools.chain([task.workspace], task.workspace.rglob("*"))
    try:
        return all(path.lstat().st_mtime < (attempt.started or 0) for path in paths)
    except OSError:  # The agent has locked or removed something.
        return False


def _could_not_start(task: Task, attempt: Attempt) -> Ending:
    detail = (
        f"The agent's command could not start (exit status {attempt.exit_code}): "
        f"{_last_words(task.folder.output_file).rstrip('.')}. The sandbox sees your files only "
        "under --mount, by their full paths. A corrected command needs a new --out."
    )
    return Ending("infra_error", detail, stops_run=True)


def _make_folders(task: Task) -> Path:
    """Beside the workspace: a continued conversation finds them there, and they go only once it is saved."""
    root = task.workspace.parent
    for name in FOLDERS:
        (root / name).mkdir()
    if task.earlier_conversation:
        conversation.restore(task.earlier_conversation, root / "home")
    return root


def _activity(account: Account, log: Log | None) -> Activity:
    if account.turns is None:
        return Activity()
    counts = tool_activity([tool for turn in account.turns for tool in turn.tools])
    return replace(counts, tool_errors=len(log.failed), compactions=log.compactions) if log else counts


def _last_words(output: Path) -> str:
    return " ".join(output.read_bytes()[-400:].decode(errors="replace").split()) or "it printed nothing."
