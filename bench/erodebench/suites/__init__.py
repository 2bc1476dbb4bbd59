"""Sets of problems, in our format or SlopCodeBench's."""

from erodebench.suites.load import BUNDLED, load_newest, load_one, load_suite
from erodebench.suites.model import Checkpoint, Problem, Suite

__all__ = ["BUNDLED", "Checkpoint", "Problem", "Suite", "load_newest", "load_one", "load_suite"]
