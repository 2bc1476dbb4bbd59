"""Reading subtitle files."""

from pathlib import Path

from . import srt
from .errors import CuesError, LineError
from .model import Cue
from .text import tidy


def load(name: str) -> list[Cue]:
    try:
        text = Path(name).read_bytes().decode("utf-8-sig")
        cues = srt.read([tidy(row) for row in text.replace("\r\n", "\n").split("\n")])
    except (OSError, UnicodeDecodeError) as error:
        raise CuesError(f"cannot read {name}: {error}") from error
    except LineError as error:
        raise CuesError(f"{name}:{error}") from error
    return [cue for cue in cues if cue.lines and cue.stages]
