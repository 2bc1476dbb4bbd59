"""Every command line and TOML sample in the manual and in the help is one that the product accepts."""

import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from erodebench.agents.definition import read_definition
from erodebench.cli import COMMANDS
from erodebench.matrix import read_matrix
from erodebench.suites.native import Changes
from erodebench_analysis.baseline.manifest import read_manifest
from erodebench_analysis.files import read_toml
from erodebench_analysis.prices import PriceFile
from harness import counting_suite, erodebench, write_files
from synthetic_runs import full_run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
MAKEFILE = (ROOT / "Makefile").read_text()
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
START = re.compile(r"(?:\$ |- run: )?(?:\w+=\S+ )*(?:\.venv/bin/)?((?:erodebench|make) .*)")


def blocks(page, *languages):
    return [text for language, text in FENCE.findall(page.read_text()) if language in languages]


def commands(lines):
    return [shlex.split(found[1], comments=True) for found in map(START.fullmatch, lines) if found]


def typed(page):
    """Whole command lines, which a reader would copy."""
    return commands("".join(blocks(page, "sh", "console", "yaml")).replace("\\\n", "").splitlines())


def mentioned(page):
    """Commands within sentences, which may leave out arguments."""
    spans = re.findall(r"`([^`]+)`", FENCE.sub("", page.read_text()))
    return commands(" ".join(span.split()) for span in spans)


def app(name):
    return importlib.import_module(f"erodebench.cli.{name}").app


def check_erodebench(words, whole):
    if words in (["--help"], ["--version"]):
        return
    assert words[0] in COMMANDS
    command, rest = get_command(app(words[0])), words[1:]
    if hasattr(command, "commands") and rest:
        command, rest = command.commands[rest[0]], rest[1:]
    options = {"--help", *(name for each in command.params for name in (*each.opts, *each.secondary_opts))}
    assert {word.partition("=")[0] for word in rest if word.startswith("--")} <= options
    if whole:
        command.make_context("erodebench", list(rest))


def check_make(words):
    target, settings = words[0], dict(word.split("=", 1) for word in words[1:])
    recipe = re.search(rf"^{target}:.*\n(\t.*\n)*", MAKEFILE, re.MULTILINE)
    assert recipe
    assert all(re.search(rf"[(,]{name}[),]", recipe[0]) for name in settings)
    if target == "bench":
        check_erodebench(["run", *shlex.split(settings.get("ARGS", ""))], whole=True)


def lines_of(pages, find):
    return [
        pytest.param(words, find is typed, id=f"{page.name}: {shlex.join(words)}")
        for page in pages
        for words in find(page)
    ]


@pytest.mark.parametrize(("words", "whole"), lines_of(PAGES, typed) + lines_of(PAGES, mentioned))
def test_its_subcommand_options_and_variables_exist(words, whole):
    if words[0] == "make":
        check_make(words[1:])
    else:
        check_erodebench(words[1:], whole)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_parses(name):
    for path in [[], *([each] for each in getattr(get_command(app(name)), "commands", ()))]:
        shown = CliRunner().invoke(app(name), [*path, "--help"], terminal_width=200).stdout
        words = shlex.split(re.search("Example: erodebench (.*)", shown)[1])
        assert words[: len(path) + 1] == [name, *path]
        check_erodebench(words, whole=True)


TOML_READERS = {
    "agents.md": read_definition,
    "baseline.md": read_manifest,
    "experiments.md": lambda file: read_matrix(file, Path("runs")),
    "meter.md": lambda file: read_toml(file, PriceFile).models,
    "writing-problems.md": lambda file: read_toml(file, Changes).retired,
}


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "toml")], ids=lambda page: page.name)
def test_toml_samples_load(page, tmp_path):
    for sample in blocks(page, "toml"):
        (tmp_path / "sample.toml").write_text(sample)
        assert TOML_READERS[page.name](tmp_path / "sample.toml")


# The rest need a key, a network, Docker or files of the reader's own, or grade and draw for many seconds.
CHEAP = re.compile(
    r"erodebench (results|compare|route|cost|gate|history|measure(?!.*--baseline)|baseline show|task"
    r"|problems new|matrix.*--dry-run|run --agent reference --suite my-suite|report.*--title)"
)


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """A repository with the runs and files that the examples name, and no key."""
    for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    first = full_run(tmp_path / "runs/a", {"p": 2, "q": 2}, seed=1, functions=2, model="openai/gpt-5")
    names = {name for page in PAGES for name in re.findall(r"runs/([\w-]+)", page.read_text())}
    for name in names - {"a", "me", "study"}:
        shutil.copytree(first.path, tmp_path / "runs" / name)
    chat = json.dumps([{"role": "user", "content": "Add."}, {"role": "assistant", "content": "Done."}])
    files = {"src/main.py": "print(1)\n", "traces/a.json": chat, "output.jsonl": chat}
    write_files(tmp_path, files | {"study.toml": blocks(ROOT / "docs/experiments.md", "toml")[0]})
    commit = "-c user.name=Test -c user.email=test@example.com commit -qm First"
    for line in ("init -qb main", "add src", commit, "update-ref refs/remotes/origin/main HEAD"):
        subprocess.run(["git", *line.split()], check=True)


def test_the_cheap_commands_work_and_print_plain_text(readers_folder):
    lines = [shlex.join(words).replace("$GITHUB_BASE_REF", "main") for page in PAGES for words in typed(page)]
    cheap = list(dict.fromkeys(filter(CHEAP.match, lines)))
    assert len(cheap) >= 20
    for line in cheap:
        _, name, *words = shlex.split(line)
        arguments = [str(each) for word in words for each in (Path().glob(word) if "*" in word else [word])]
        result = CliRunner().invoke(app(name), arguments + ["--no-report"] * (name == "run"))
        assert result.exit_code == 0, (line, result.output, result.exception)
        assert result.stdout.strip() and not re.search("[\x1b\r]", result.output), line


def test_a_piped_run_shows_progress_in_plain_lines(tmp_path):
    suite = counting_suite(tmp_path / "suite")
    result = erodebench("run", "--agent=reference", "--suite", suite, "--out=a", "--no-report", cwd=tmp_path)
    progress = ["2 checkpoints to do in a", "count 1: solved, 1/1 tests", "count 2: solved, 2/2 tests"]
    assert result.stderr.splitlines() == progress
    assert "\x1b" not in result.stdout
    assert re.search(r"^All +2/2 +2/2 +2/2 +0\.000 +0\.000 ", result.stdout, re.MULTILINE)
