PYTHON ?= python3
BIN := .venv/bin

option = $(if $($(1)),$(2) '$(subst ','\'',$(value $(1)))')
# Without AGENT, replay the recorded solutions of the small problems.
demo = --agent recorded $(if $(PROBLEMS)$(SUITE),,--fast)

.PHONY: bench benchmark test test-agents test-docker test-user check install sandbox lock

bench: install sandbox
	@$(BIN)/erodebench run $(if $(AGENT),$(call option,AGENT,--agent),$(demo)) \
		$(call option,MODEL,--model) $(call option,PROBLEMS,--problems) $(call option,SUITE,--suite) \
		$(call option,REPEATS,--repeats) $(call option,JOBS,--jobs) $(call option,OUT,--out) \
		$(if $(filter-out 0,$(FAST)),--fast) $(ARGS)

test: install sandbox
	$(BIN)/pytest -n auto $(ARGS)

# Installs real agent CLIs and drives them against a scripted model. AGENTS="codex aider" picks some.
AGENTS ?= claude-code codex gemini opencode aider mini-swe-agent
AGENT_CLIS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/erodebench/agent-clis
test-agents: install sandbox
	tests/agents/install.sh '$(AGENT_CLIS)' $(BIN)/uv $(AGENTS)
	PATH='$(abspath $(AGENT_CLIS))/bin':"$$PATH" ERODEBENCH_TEST_AGENTS='$(AGENTS)' \
		$(BIN)/pytest -n 4 -v tests/agents/test_real_clis.py $(ARGS)

# The tests that every sandbox must pass. `make test` runs them on bubblewrap, as whoever calls it.
CONFORMANCE := tests/sandbox tests/chain/test_grading.py tests/chain/test_chain.py
test-docker: install
	ERODEBENCH_TEST_SANDBOX=docker tests/sandbox/with-docker.sh $(BIN)/pytest -n 3 $(CONFORMANCE) $(ARGS)

# For root: the same on bubblewrap, installed outside the checkout, as an ordinary user.
test-user: install sandbox
	tests/sandbox/as-user.sh $(BIN)/uv -n 3 $(CONFORMANCE) tests/chain/test_trees.py tests/install $(ARGS)

# Use a quiet machine. PEER=path/to/scb-check adds the comparison with it. RUNNER=path/to/slop-code-bench,
# with SUITE=path/to/scb-problems and RUNNER_PYTHON=path/to/python3.12, adds that with SlopCodeBench's runner.
PEER_CHECKPOINTS := l2m:2 code_search:3 code_search:5 file_backup:4 database_migration:2 dag_execution:2
benchmark: install sandbox
	$(BIN)/python tests/benchmarks/commands.py $(RUNNER)
	$(BIN)/python tests/benchmarks/grading.py --run cues reflow splitbill
	for name in meter overhead compare cost; do $(BIN)/python tests/benchmarks/$$name.py || exit; done
	$(if $(PEER),$(BIN)/python tests/benchmarks/metrics.py '$(PEER)' trees bench analysis)
	$(if $(RUNNER),$(BIN)/python tests/benchmarks/grading.py --runner '$(abspath $(RUNNER))' \
		--suite '$(abspath $(SUITE))' --python '$(RUNNER_PYTHON)' $(PEER_CHECKPOINTS))

check: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt uv
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable '.[dev]'
	@touch $@

sandbox:
	@if command -v bwrap >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && apt-get install -y -qq bubblewrap >/dev/null; \
	else echo "bubblewrap is missing. Install it with: sudo apt-get install bubblewrap" >&2; fi

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt
