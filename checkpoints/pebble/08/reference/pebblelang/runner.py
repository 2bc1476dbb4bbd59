"""Runs whole files."""

from . import statements, tree
from .cleanup import AT_EXIT, finish
from .errors import PebbleError, traced
from .inputs import require_own
from .values import Module

MODULES: dict[tree.Program, Module] = {}


def run_file(program: tree.Program, label: str) -> None:
    module = MODULES[program] = Module(program)
    module.scope.cleanups = AT_EXIT
    module.scope.file_label = label
    try:
        with traced(label):
            statements.run_statements(program.body, module.scope)
    except PebbleError:
        module.failed = True
        raise


def import_module(program: tree.Program) -> Module:
    if program not in MODULES:
        require_own(None)
        run_file(program, "<module>")
    if MODULES[program].failed:
        raise PebbleError("import", f"{program.at.file} failed earlier")
    return MODULES[program]


def run_program(program: tree.Program) -> int:
    try:
        run_file(program, "<main>")
    except PebbleError as error:
        finish(AT_EXIT, error)
    finish(AT_EXIT, None)
    return 0
