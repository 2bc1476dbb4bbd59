"""What white space means."""

TAB_STOP = 4


def tidy(line: str) -> str:
    """The line without tabs, and without spaces or CRs at its end."""
    *cells, last = line.split("\t")
    padded = (cell + " " * (TAB_STOP - len(cell) % TAB_STOP) for cell in cells)
    return ("".join(padded) + last).rstrip(" \r")


def ends_with_hard_break(text: str) -> bool:
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1


def sentence_gap(before: str) -> str:
    return "  " if before.rstrip(")]\"'").endswith((".", "?", "!")) else " "


def joins(before: str, after: str) -> bool:
    """Whether a line break between the two stands for nothing."""
    return before.endswith("-") and before[-2:-1].isalpha() and after[0].isalpha()


def gap_of(before: str, white: str, after: str) -> str:
    """What the white space between two words is written as."""
    if white == " ":
        return white
    return "" if white == "\n" and joins(before, after) else sentence_gap(before)
