"""The bubblewrap sandbox.

An outer box holds the network and, under root, becomes `nobody`: a user namespace alone would leave
root the owner of the host's files. Each job then gets an inner box with its own files and processes.
"""

import contextlib
import json
import os
import resource
import shlex
import signal
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from erodebench.sandbox import memory, supervise
from erodebench.sandbox.base import SYSTEM_PATH, Job, Watch, out_of_memory
from erodebench.sandbox.mounts import MASK_BYTES, NOBODY, hand_over, mounts, temporary_bytes
from erodebench_analysis.errors import InfraError
from erodebench_analysis.records import Resources

MEMORY_CHECK_S = 0.25
_TOP = [Path("/", name) for name in ("usr", "bin", "sbin", "lib", "lib32", "lib64")]
# Not all of /etc: it can hold credentials, such as a package index's.
_ETC = (
    "alternatives ca-certificates group hosts ld.so.cache mime.types nsswitch.conf os-release passwd "
    "pki/ca-trust pki/tls/certs protocols resolv.conf services ssl/certs ssl/openssl.cnf"
)
_FLAGS = {"read": "--ro-bind", "write": "--bind"}


class _Box(NamedTuple):
    job: Job
    options_fd: int
    status_fd: int


class Bubblewrap:
    name = "bwrap"
    image: str | None = None

    def __init__(self, secrets: Sequence[Path], resources: Resources) -> None:
        self.secrets, self.resources = secrets, resources
        candidates = [*_TOP, *(Path("/etc", name) for name in _ETC.split())]
        self.system = [path for path in candidates if path.exists()]

    def run(self, job: Job, watch: Watch, *, beside: Job | None = None, network: bool = False) -> int | None:
        jobs = [job, beside] if beside else [job]
        hand_over(jobs)
        with contextlib.ExitStack() as stack:
            boxes = [_Box(each, _new_file(stack), _new_file(stack)) for each in jobs]
            script = " & exec ".join(map(self._inner, reversed(boxes)))
            argv = [*self._outer(jobs, network), "bash", "-c", script]
            fds = [fd for box in boxes for fd in (box.options_fd, box.status_fd)]
            with supervise.start(argv, watch, env={"PATH": SYSTEM_PATH}, pass_fds=fds) as process:
                try:
                    guarded = replace(watch, stop=self._guarding_memory(boxes, watch))
                    status = supervise.follow(process, guarded, self.resources)
                finally:
                    reports = [_end(box) for box in boxes]
                    process.kill()
        if status is not None:
            _require_own_status(status, reports[0], watch.output)
        return status

    def _guarding_memory(self, boxes: Sequence[_Box], watch: Watch) -> Callable[[], bool]:
        """`watch.stop`, which now and then also holds each box to the memory limit."""
        due = time.monotonic() + MEMORY_CHECK_S

        def stop() -> bool:
            nonlocal due
            if time.monotonic() >= due:
                for report in filter(_is_alive, map(_report, boxes)):
                    if memory.enforce(report["child-pid"], self.resources.memory_mb):
                        watch.breaches.add(out_of_memory(self.resources))
                due = time.monotonic() + MEMORY_CHECK_S
            return watch.stop()

        return stop

    def _outer(self, jobs: Sequence[Job], network: bool) -> list[str]:
        argv = ["bwrap", "--die-with-parent", "--bind", "/proc", "/proc", "--dev", "/dev", "--dir", "/tmp"]
        readable = {path: "read" for job in jobs for path in (*self.system, *job.read_only)}
        writable = {path: "write" for job in jobs for path in job.writable}
        for path, access in sorted((readable | writable).items()):
            argv += ["--dir", str(path.parent), _FLAGS[access], str(path), str(path)]
        if not network:
            argv.append("--unshare-net")
        if os.geteuid() == 0:
            # A parent's death kills only a child that it may signal. bwrap may not; this shell may.
            argv += ["sh", "-c", '"$@"; exit', "sh"]
            argv += f"setpriv --reuid={NOBODY} --regid={NOBODY} --clear-groups --pdeathsig=KILL".split()
        return argv

    def _inner(self, box: _Box) -> str:
        """The shell command for a job. Its options go through a file, to keep its variables out of `ps`."""
        options = ["--unshare-all", "--share-net", "--unshare-user", "--disable-userns", "--die-with-parent"]
        options += ["--new-session", "--proc", "/proc", "--dev", "/dev", "--clearenv"]
        for folder in ("/tmp", "/dev/shm"):
            options += ["--size", str(temporary_bytes(self.resources)), "--tmpfs", folder]
        for path, access in mounts(box.job, self.secrets, self.system):
            source = (
                ["--size", str(MASK_BYTES), "--tmpfs"] if access == "hide" else [_FLAGS[access], str(path)]
            )
            options += [*source, str(path)]
        for name, value in box.job.env.items():
            options += ["--setenv", name, value]
        options += ["--remount-ro", "/dev", "--remount-ro", "/"]
        options += ["--chdir", str(box.job.cwd), "--json-status-fd", str(box.status_fd)]
        os.pwrite(box.options_fd, b"".join(os.fsencode(word) + b"\0" for word in options), 0)
        return shlex.join(["bwrap", "--args", str(box.options_fd), "--", *self._prlimit(), *box.job.argv])

    def _prlimit(self) -> list[str]:
        """Inside a user namespace, the kernel counts only that namespace's processes."""
        processes = _at_most_ours(resource.RLIMIT_NPROC, self.resources.processes)
        file_bytes = _at_most_ours(resource.RLIMIT_FSIZE, self.resources.file_mb << 20)
        return ["/usr/bin/prlimit", f"--nproc={processes}", f"--fsize={file_bytes}", "--core=0", "--"]


def _require_own_status(status: int, report: dict[str, int], output: Path) -> None:
    """Raise if the status is the sandbox's and not the job's."""
    if status < 0:  # No job can signal the outer box.
        raise InfraError(f"The sandbox was ended from outside, by signal {-status}.")
    if status < 128 and "exit-code" not in report:
        cause = output.read_text(errors="replace").strip().rpartition("\n")[2]
        raise InfraError(f"The sandbox did not start ({cause}). Run `erodebench doctor`.")


def _at_most_ours(kind: int, wanted: int) -> int:
    _, hard = resource.getrlimit(kind)
    return wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)


def _new_file(stack: contextlib.ExitStack) -> int:
    return stack.enter_context(tempfile.TemporaryFile()).fileno()


def _report(box: _Box) -> dict[str, int]:
    lines = os.pread(box.status_fd, 4096, 0).split(b"\n")[:-1]
    return {key: value for line in lines for key, value in json.loads(line).items()}


def _is_alive(report: dict[str, int]) -> bool:
    """Whether the box's first process still has its id, and is no zombie."""
    try:
        process = Path("/proc", str(report["child-pid"]))
        state = (process / "stat").read_bytes().rpartition(b")")[2].split()[0]
        return state != b"Z" and (process / "ns/pid").stat().st_ino == report["pid-namespace"]
    except (KeyError, OSError):
        return False


def _end(box: _Box) -> dict[str, int]:
    """Kill a box's first process and wait: the kernel lets it end only after all the others.

    Not through `os.pidfd_open`, which conda's build of Python 3.12 lacks.
    """
    report = _report(box)
    with contextlib.suppress(ProcessLookupError):
        while _is_alive(report):
            os.kill(report["child-pid"], signal.SIGKILL)
            time.sleep(0.001)
    return report
