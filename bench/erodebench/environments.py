"""Python environments for solutions and tests: built in the sandbox, cached by their requirements."""

import hashlib
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from uv import find_uv_bin

from erodebench.sandbox import Job, Sandbox, Watch
from erodebench.sandbox.base import SYSTEM_PATH
from erodebench.scratch import remove, scratch
from erodebench_analysis.errors import InfraError, InputError
from erodebench_analysis.files import cache_dir

INSTALL_TIMEOUT_S = 900
# Some suites mistake an interpreter's full path for the program, and some put a fake `python` on PATH.
PYTHON_ALIAS = "python-under-test"
INDEX_VARIABLES = (
    "UV_DEFAULT_INDEX",
    "UV_HTTP_RETRIES",
    "HTTPS_PROXY",
    "HTTP_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
)
_NAMES_LOCAL_FILES = re.compile(rb"^\s*[-./]|file:", re.MULTILINE)
_DESCRIBE = "import json, sys; print(json.dumps([sys._base_executable, sys.base_prefix, sys.version]))"
_DESCRIBE_IMAGE = 'command -v uv && command -v python3 && echo "$PATH" && "$0" -Ic "$1"'

# Some interpreters ship without bytecode, and in the sandbox they cannot save what they compile.
_PRECOMPILE = """import compileall, os, re
library = os.path.dirname(os.__file__)
if os.access(library, os.W_OK):
    compileall.compile_dir(library, 2, rx=re.compile("/(site-packages|tests?|idlelib|lib2to3)/"), quiet=2)
"""


class InstallError(Exception):
    """The requirements are at fault, not the package index."""


@dataclass(frozen=True)
class Interpreter:
    executable: Path
    prefix: Path
    version: str
    uv: Path
    search_path: str = SYSTEM_PATH
    in_image: bool = False

    @property
    def paths(self) -> list[Path]:
        """What a sandbox must show of the host for this and `uv` to start."""
        return [] if self.in_image else [self.prefix, self.uv]


@dataclass(frozen=True)
class Environment:
    folder: Path
    base: Interpreter

    @property
    def python(self) -> Path:
        return self.folder / "bin" / "python"

    @property
    def paths(self) -> list[Path]:
        """What a sandbox must show for `python` and `uv` to start."""
        return [self.folder, *self.base.paths]

    def variables(self, home: Path, tmp: Path) -> dict[str, str]:
        path = f"{self.folder}/bin:{self.base.prefix}/bin:{self.base.search_path}"
        return {"PATH": path, "HOME": str(home), "TMPDIR": str(tmp), "LANG": "C.UTF-8", "TZ": "UTC"}

    def packages(self) -> list[str]:
        installed = self.folder.glob("lib/*/site-packages/*.dist-info")
        return sorted(path.stem.replace("-", "==") for path in installed)


def find_interpreter(python: str | None, sandbox: Sandbox | None = None) -> Interpreter:
    """The installation behind `--python`, or else behind our own interpreter or the image's."""
    if sandbox and sandbox.image:
        return _image_interpreter(python or "python3", sandbox)
    try:
        answer = subprocess.run([python or sys.executable, "-Ic", _DESCRIBE], capture_output=True, check=True)
        executable, prefix, version = json.loads(answer.stdout)
    except (OSError, subprocess.CalledProcessError, ValueError) as error:
        raise InputError(f"{python} is not a Python interpreter. Give --python the path of one.") from error
    return Interpreter(
        Path(executable).resolve(), Path(prefix).resolve(), version.split()[0], Path(find_uv_bin())
    )


def _image_interpreter(python: str, sandbox: Sandbox) -> Interpreter:
    with scratch() as root:
        job = Job(["sh", "-c", _DESCRIBE_IMAGE, python, _DESCRIBE], Path("/"), {})
        status = sandbox.run(job, Watch(root / "log", INSTALL_TIMEOUT_S))
        lines = (root / "log").read_text(errors="replace").splitlines()
    if status != 0:
        needs = ", ".join(dict.fromkeys(["uv", "python3", python]))
        raise InputError(f"The image lacks one of: {needs}. Add it, or leave out --image and --python.")
    uv, _, search_path, description = lines[-4:]
    executable, prefix, version = json.loads(description)
    return Interpreter(Path(executable), Path(prefix), version.split()[0], Path(uv), search_path, True)


@dataclass(frozen=True)
class Environments:
    sandbox: Sandbox
    base: Interpreter
    trees_may_use_packages: bool

    def for_tree(self, tree: Path, spare: Path) -> tuple[Environment, str | None]:
        """A tree's environment. If its requirements.txt cannot be installed: a bare one, and why."""
        file = tree / "requirements.txt"
        inside = file.is_file() and file.resolve().is_relative_to(tree)
        requirements = file.read_bytes() if inside and self.trees_may_use_packages else b""
        try:
            if _NAMES_LOCAL_FILES.search(requirements):
                return self._build(spare, tree, install=True), None
            return self.cached(requirements), None
        except InstallError as error:
            return self.cached(b""), str(error)

    def cached(self, requirements: bytes, constraints: bytes = b"") -> Environment:
        wanted = re.sub(rb"(?m)(^|\s)#.*", b"", requirements).strip()
        made_with = (self.sandbox.name, self.sandbox.image, self.base, PYTHON_ALIAS)
        key = repr((made_with, wanted and (wanted, constraints)))
        folder = cache_dir("environments").resolve() / hashlib.sha256(key.encode()).hexdigest()[:20]
        complete = folder.with_suffix(".complete")
        with FileLock(folder.with_suffix(".lock")):
            if not (complete.exists() and folder.exists()):
                remove(folder)
                if not (wanted or self.base.in_image):
                    subprocess.run([self.base.executable, "-Ic", _PRECOMPILE], capture_output=True)
                with scratch("lists") as root:
                    (root / "lists/requirements.txt").write_bytes(requirements)
                    (root / "lists/constraints.txt").write_bytes(constraints)
                    self._build(folder, root / "lists", "-c", "constraints.txt", install=bool(wanted))
                complete.touch()
        return Environment(folder, self.base)

    def _build(self, folder: Path, source: Path, *options: str, install: bool) -> Environment:
        folder.mkdir(exist_ok=True)
        environment = Environment(folder, self.base)
        create = ["venv", "--no-project", "--python", str(self.base.executable), str(folder)]
        if fault := self._uv(create, environment, source):
            raise InfraError(f"Cannot create a Python environment: {fault}")
        (folder / "bin/uv").symlink_to(self.base.uv)
        (folder / "bin" / PYTHON_ALIAS).symlink_to("python")
        pip = ["pip", "install", "--python", str(environment.python), "--compile-bytecode"]
        fault = self._uv([*pip, "-r", "requirements.txt", *options], environment, source) if install else None
        if not fault:
            return environment
        # A package that certainly exists tells a bad requirement from a bad connection.
        if outage := self._uv([*pip, "--dry-run", "--reinstall", "iniconfig"], environment, source):
            raise InfraError(f"The package index cannot be reached: {outage}")
        raise InstallError(fault)

    def _uv(self, arguments: list[str], environment: Environment, source: Path) -> str | None:
        """Run uv in the sandbox, with the network. Gives its complaint, if it fails."""
        settings, certificates = index_access()
        with scratch("tmp") as root:
            job = Job(
                [str(self.base.uv), "--no-config", "--no-cache", "--quiet", *arguments],
                source,
                environment.variables(root / "tmp", root / "tmp") | settings,
                read_only=[*self.base.paths, *certificates],
                writable=[environment.folder, source, root / "tmp"],
            )
            status = self.sandbox.run(job, Watch(root / "log", INSTALL_TIMEOUT_S), network=True)
            complaint = " ".join((root / "log").read_text(errors="replace").split())[-1000:]
        return None if status == 0 else complaint or f"uv did not finish in {INSTALL_TIMEOUT_S} s"


def index_access() -> tuple[dict[str, str], list[Path]]:
    """The host's settings for reaching a package index, and the files that they name."""
    settings = {name: os.environ[name] for name in INDEX_VARIABLES if name in os.environ}
    return settings, [Path(settings["SSL_CERT_FILE"])] if "SSL_CERT_FILE" in settings else []
