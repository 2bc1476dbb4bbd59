"""Files as people save and mistype them: each gives the clean file's result, or names the cause."""

import pytest

from erodebench import prompts
from erodebench.agents.definition import read_definition
from erodebench.matrix import read_matrix
from erodebench.suites import load_suite
from erodebench_analysis.baseline.manifest import read_manifest
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_toml
from erodebench_analysis.prices import PriceFile
from erodebench_analysis.records import Settings
from harness import counting_suite, write_files


def suite_with(file):
    return load_suite(str(next(folder for folder in file.parents if folder.name in ("ours", "peer"))))


AGENT, PRICES, MATRIX, HUMANS, PROMPT = "agent.toml", "prices.toml", "matrix.toml", "humans.toml", "prompt.md"
PROBLEM, CHANGES = "ours/problems/count/problem.toml", "ours/checkpoints/count/02/checkpoint.toml"
SPEC, CONFIG = "ours/checkpoints/count/01/spec.md", "peer/count/config.yaml"
PEER_SPEC = "peer/count/checkpoint_1.md"
FORMATS = {
    AGENT: (read_definition, 'command = ["mine"]\n[providers.openai]\nargs = ["-x"]\n'),
    PRICES: (lambda file: read_toml(file, PriceFile), '[models."gpt-4.1"]\ninput = 2\noutput = 8\n'),
    MATRIX: (
        lambda file: read_matrix(file, file.parent),
        'agents = ["codex", "noop"]\n[[exclude]]\nagent = "codex"\n[options]\nmax_cost = 2\n',
    ),
    HUMANS: (read_manifest, '[[repository]]\nurl = "billing"\n'),
    PROMPT: (lambda file: prompts.choose(Settings(agent="a"), str(file)), "Do this:\n$spec\n"),
    PROBLEM: (suite_with, 'summary = "Counts"\nentry = "count.py"\n'),
    CHANGES: (suite_with, '[retired]\n"1::test_word" = "Changed."\n'),
    SPEC: (suite_with, "<!-- erodebench-canary x -->\n# Count\n"),
    CONFIG: (
        suite_with,
        "entry_file: count\ntimeout: 20\ntags: [a]\n"
        "checkpoints:\n  checkpoint_1:\n    order: 1\n    include_prior_tests: false\n",
    ),
    PEER_SPEC: (suite_with, "<!-- canary -->\n# Count\n"),
}
SAVES = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no last line end": str.rstrip,
    "blank lines after": lambda text: text + "\n  \n",
}


@pytest.fixture
def read(tmp_path):
    counting_suite(tmp_path / "ours")
    write_files(tmp_path, {name: text for name, (_, text) in FORMATS.items()})
    write_files(tmp_path, {"peer/count/tests/test_checkpoint_1.py": ""})

    def read(name, change=str):
        reader, text = FORMATS[name]
        (tmp_path / name).write_bytes(change(text).encode())
        return reader(tmp_path / name)

    return read


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
@pytest.mark.parametrize("name", FORMATS)
def test_the_editor_makes_no_difference(read, name, save):
    assert read(name) == read(name, save)


@pytest.mark.parametrize(("name", "old", "new"), [(SPEC, " x ", "\nx\n"), (PEER_SPEC, "<!--", "\n<!--")])
def test_a_canary_stays_out_of_the_prompt_after_reformatting(read, name, old, new):
    assert read(name, lambda text: text.replace(old, new)).problems[0].checkpoint(1).spec == "# Count"


@pytest.mark.parametrize(
    ("name", "old", "new", "remedy"),
    [
        (AGENT, "command", "Comand", "Did you mean 'command'?"),
        (AGENT, "args", "version", "belongs to the last [table]"),
        (AGENT, "command =", "command\u00a0=", "command\\xa0="),
        (AGENT, '"mine"', "\u201cmine\u201d", "\\u201cmine"),
        (AGENT, "mine", "C:\\Users", "'single quotes'"),
        (AGENT, 'command = ["mine"]', "", "`command`. Add that key."),
        (PRICES, "output", "ouput", "Did you mean 'output'?"),
        (PRICES, '"', "", 'a dot in "quotes"'),
        (PRICES, "= 2", '= "2"', "without quotes"),
        (MATRIX, "agents", "agnets", "Did you mean 'agents'?"),
        (MATRIX, "max_cost", "max_costs", "Did you mean 'max_cost'?"),
        (MATRIX, "= 2", '= "2"', "without quotes"),
        (MATRIX, 'agent = "codex"', 'agent = "codx"', "Did you mean 'codex'?"),
        (HUMANS, "url", "URL", "Did you mean 'url'?"),
        (PROMPT, "$spec", "$specs", "Did you mean 'spec'?"),
        (PROBLEM, "entry", "entery", "Did you mean 'entry'?"),
        (CHANGES, "retired", "retire", "Did you mean 'retired'?"),
        (SPEC, "# Count", "", "spec.md is empty"),
        (PEER_SPEC, "# Count", "", "checkpoint_1.md is empty"),
        (CONFIG, "timeout", "timout", "Did you mean 'timeout'?"),
        (CONFIG, "entry_file", "entry-file", "Did you mean 'entry_file'?"),
        (CONFIG, "prior_tests", "prior_test", "Did you mean 'include_prior_tests'?"),
        (CONFIG, "20", "0", "> 0.0 - at `$.timeout`"),
    ],
)
def test_a_mistake_is_named(read, name, old, new, remedy):
    with pytest.raises(InputError) as raised:
        read(name, lambda text: text.replace(old, new))
    assert remedy in str(raised.value) and "\n" not in str(raised.value)
