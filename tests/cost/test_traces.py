"""Made-up traces in every format. Most tell the same story, with prompts of 1000, 1500 and 2100 tokens."""

import json
import sys

import pytest
from pytest import approx

from erodebench_analysis import prices
from erodebench_analysis.cost.cache import Policy
from erodebench_analysis.cost.summary import analyse
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import write_json
from erodebench_analysis.records import Call, Tokens, ToolUse, Turn
from erodebench_analysis.usage import checkpoint_usage
from harness import erodebench, erodebench_json
from synthetic_runs import add_attempt, plan

# In ratios. Flat: 4600 + 5 * 300. Cached: 2100 written at 1.25, 2500 read at 0.1, and the output.
FLAT, CACHED, HITS = 6100e-6, 4375e-6, 2500 / 4600
SONNET = "anthropic/claude-sonnet-4-5"


def words(tokens, letter="x"):
    return letter * 4 * tokens


SYSTEM, TASK, SAID, SEEN = words(600), words(400), words(100), [words(400), words(500), words(7)]
MESSAGES = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": TASK}] + [
    message
    for seen in SEEN
    for message in ({"role": "assistant", "content": SAID}, {"role": "tool", "content": seen})
]
STEPS = [{"source": "system", "message": SYSTEM}, {"source": "user", "message": TASK}] + [
    {"source": "agent", "message": SAID, "observation": {"results": [{"content": seen}]}} for seen in SEEN
]
SWE_STEPS = [{"action": "ls", "observation": seen, "response": SAID} for seen in SEEN]


def atif(steps, **fields):
    return {"schema_version": "ATIF-v1.8", "agent": {"name": "made-up"}, "steps": steps} | fields


def numbered(events):
    return [event | {"id": number} for number, event in enumerate(events)]


def blocks(text):
    return [{"type": "text", "text": text}, {"type": "image", "source": {"data": words(999)}}]


CLASSIC = numbered(
    [
        {"source": "agent", "action": "system", "args": {"content": SYSTEM}},
        {"source": "user", "action": "message", "args": {"content": TASK}},
        {"source": "environment", "observation": "agent_state_changed", "content": "running"},
    ]
    + [
        event
        for seen in SEEN
        for event in (
            {"source": "agent", "action": "run", "args": {"command": SAID}},
            {"source": "agent", "observation": "run", "content": seen},
        )
    ]
)
SDK = numbered(
    [
        {"source": "agent", "kind": "SystemPromptEvent", "system_prompt": {"text": SYSTEM}},
        {"source": "user", "kind": "MessageEvent", "llm_message": {"role": "user", "content": blocks(TASK)}},
    ]
    + [
        event
        for n, seen in enumerate(SEEN)
        for event in (
            {"source": "agent", "kind": "ActionEvent", "thought": blocks(SAID), "llm_response_id": f"r{n}"},
            {"source": "environment", "kind": "ObservationEvent", "observation": {"content": blocks(seen)}},
        )
    ]
)


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def costs(tmp_path):
    def price(content, name="trace.json", policy=None, **options):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return analyse([tmp_path / name], policy or Policy(), **options)

    return price


@pytest.mark.parametrize(
    ("format", "name", "content"),
    [
        ("chat", "a.json", MESSAGES),
        ("chat", "a.json", [{"messages": MESSAGES}]),
        ("chat", "a.json", {"system": SYSTEM, "messages": MESSAGES[1:]}),
        ("chat", "a.json", [{"role": m["role"].title(), "content": blocks(m["content"])} for m in MESSAGES]),
        ("chat", "a.jsonl", lines(*MESSAGES)),
        ("chat", "a.jsonl", lines(MESSAGES)),
        ("chat", "a.jsonl", lines({"trajectory": json.dumps(MESSAGES), "score": float("nan")})),
        ("chat", "A.JSONL", "\ufeff" + lines({"messages": MESSAGES}).replace("\n", "\r\n\r\n")),
        ("atif", "a.json", atif(STEPS)),
        ("swe-agent", "a.traj", {"trajectory": SWE_STEPS, "history": MESSAGES}),
        ("openhands", "a.json", CLASSIC),
        ("openhands", "a.jsonl", lines({"history": CLASSIC}, {"history": None})),
        ("openhands", "a.jsonl", lines(*SDK)),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_every_format_gives_the_same_bill(costs, format, name, content):
    result = costs(content, name)
    (bill,) = result.traces
    assert (bill.format, bill.turns, bill.estimated, result.unit) == (format, 3, True, "ratio")
    assert (bill.flat_cost, bill.cached_cost, bill.cache_hit_rate) == approx((FLAT, CACHED, HITS))
    assert (bill.recorded_cost, result.summary.observation_tokens.median) == (None, 400)


def test_parquet(tmp_path, monkeypatch):
    import pyarrow.parquet

    asking = {"role": "assistant", "tool_calls": [{"function": {"name": "bash", "arguments": words(9)}}]}
    table = pyarrow.Table.from_pylist([{"messages": MESSAGES}, {"messages": [MESSAGES[1], asking]}])
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    first, second = analyse([tmp_path], Policy()).traces
    assert (first.cached_cost, second.prompt_tokens, second.output_tokens) == (approx(CACHED), 400, 10)
    (tmp_path / "a.parquet").write_text("version https://git-lfs")
    with pytest.raises(InputError, match="not a whole Parquet file"):
        analyse([tmp_path], Policy())
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r"erodebench\[parquet\]"):
        analyse([tmp_path], Policy())


def test_messages_of_several_conversations_in_one_file(costs):
    rows = [message | {"session_id": owner} for message in MESSAGES for owner in "ab"]
    assert [bill.cached_cost for bill in costs(lines(*rows), "a.jsonl").traces] == approx([CACHED] * 2)


@pytest.mark.parametrize(
    "usage",
    [
        {"input_tokens": 100, "cache_read_input_tokens": 700, "cache_creation_input_tokens": 200},
        {"prompt_tokens": 1000, "cache_read_input_tokens": 700, "cache_creation_input_tokens": 200},
        {"prompt_tokens": 800, "cache_read_input_tokens": 700, "cache_creation_input_tokens": 200},
        {"prompt_tokens": 1000, "cached_tokens": 700, "extra": {"cache_write_input_tokens": 200}},
        {"input_tokens": 1000, "input_tokens_details": {"cached_tokens": 700}, "cache_write_tokens": 200},
    ],
)
def test_recorded_counts_replace_estimates(costs, usage):
    reply = {"role": "assistant", "content": SAID, "extra": {"response": {"usage": usage}}}
    (bill,) = costs([MESSAGES[1], reply]).traces
    assert (bill.estimated, bill.prompt_tokens, bill.output_tokens) == (True, 1000, 100)
    reply["usage"] = usage | {"output_tokens": 8}
    (bill,) = costs([MESSAGES[1], reply]).traces
    assert (bill.estimated, bill.prompt_tokens, bill.recorded_hit_rate) == (False, 1000, 0.7)
    assert bill.recorded_cost == approx((100 + 70 + 250 + 40) / 1e6)


def test_anthropic_writes_count_without_reads_and_cost_more_for_an_hour(costs):
    def bill(**usage):
        usage |= {"input_tokens": 800, "cache_creation_input_tokens": 200, "output_tokens": 8}
        return costs([MESSAGES[1], {"role": "assistant", "content": SAID, "usage": usage}]).traces[0]

    assert bill(cache_read_input_tokens=None).prompt_tokens == 1000
    lasting = bill(cache_read_input_tokens=0, cache_creation={"ephemeral_1h_input_tokens": 160})
    assert lasting.recorded_cost == approx((800 + 40 * 1.25 + 160 * 2 + 40) / 1e6)


@pytest.mark.parametrize(
    "times",
    [
        ["2026-01-01T10:00:00Z", "2026-01-01T12:04:00+02:00", "2026-01-01 10:09:01"],
        [0, 240, 541.0],
        [1_767_261_600_000, 1_767_261_840_000, 1_767_262_141_000],
    ],
)
def test_timestamps_expire_the_cache(costs, times):
    steps = STEPS[:2] + [step | {"timestamp": time} for step, time in zip(STEPS[2:], times, strict=True)]
    assert costs(atif(steps)).traces[0].cache_read_tokens == 1000


def test_atif_compaction_keeps_the_system_prompt(costs):
    boundary = {
        "source": "system",
        "observation": {"results": [{"content": words(50)}]},
        "extra": {"context_management": {"type": "compaction", "boundary": "replace"}},
    }
    (bill,) = costs(atif([*STEPS[:4], boundary, STEPS[4]])).traces
    assert (bill.prompt_tokens, bill.cache_read_tokens) == (1000 + 1500 + 650, 1000 + 600)


def test_atif_steps_that_are_not_calls_and_sub_agents(costs):
    counted = STEPS[2] | {"metrics": {"prompt_tokens": 5000, "completion_tokens": 1}}
    steps = [STEPS[2] | {"is_copied_context": True}, STEPS[2] | {"llm_call_count": 0}, counted, STEPS[3]]
    assert costs(atif(steps, final_metrics={"total_prompt_tokens": 5000})).traces[0].turns == 1
    main, helper = costs(atif(steps, subagent_trajectories=[atif(STEPS)])).traces
    assert (main.turns, main.prompt_tokens, helper.cached_cost) == (2, 5000 + 5401, approx(CACHED))
    assert costs(atif(steps, final_metrics={"total_prompt_tokens": 20_000})).traces[0].partial


def test_swe_agent_cuts_old_output_from_its_queries(costs):
    cut = [*MESSAGES[:3], {"role": "tool", "content": words(10, "y")}, *MESSAGES[4:6]]
    queries = [MESSAGES[:2], MESSAGES[:4], cut]
    steps = [step | {"query": query} for step, query in zip(SWE_STEPS, queries, strict=True)]
    (bill,) = costs({"trajectory": steps, "history": MESSAGES}).traces
    assert (bill.prompt_tokens, bill.cache_read_tokens) == (1000 + 1500 + 1710, 1000 + 1100)


def test_estimates_are_scaled_to_a_recorded_total(costs):
    info = {"model_stats": {"tokens_sent": 9200}}
    (bill,) = costs({"trajectory": SWE_STEPS, "history": MESSAGES, "info": info}).traces
    assert (bill.prompt_tokens, bill.cache_hit_rate, bill.estimated) == (9200, approx(HITS), True)


def test_openhands_condensation(costs):
    args = {"forgotten_events_start_id": 3, "forgotten_events_end_id": 4, "summary": words(50)}
    classic = [*CLASSIC[:7], {"source": "agent", "action": "condensation", "args": args}, *CLASSIC[7:]]
    event = {"source": "environment", "kind": "Condensation", "forgotten_event_ids": [2, 3]}
    for events in classic, [*SDK[:6], event | {"summary": words(50)}, *SDK[6:]]:
        (bill,) = costs(events).traces
        assert (bill.turns, bill.prompt_tokens, bill.cache_read_tokens) == (3, 1000 + 1500 + 1650, 2000)


def test_an_openhands_folder_with_two_tools_in_one_response(tmp_path):
    (tmp_path / "events").mkdir()
    for number, event in enumerate([*SDK[:3], *SDK[2:]], 7):
        write_json(tmp_path / "events" / f"event-{number}-id.json", event)
    usages = [
        {"response_id": f"r{n}", "prompt_tokens": 100 * (n + 1), "completion_tokens": 9} for n in range(3)
    ]
    write_json(tmp_path / "base_state.json", {"stats": {"usage_to_metrics": {"a": {"token_usages": usages}}}})
    (bill,) = analyse([tmp_path], Policy()).traces
    assert (bill.turns, bill.prompt_tokens, bill.cache_read_tokens, bill.estimated) == (3, 600, 300, False)


def test_prices_of_the_traces_model_or_of_another(costs, tmp_path):
    trace = {"model": f"litellm_proxy/{SONNET}", "messages": MESSAGES}
    assert (costs(trace).unit, costs(trace).summary.cached_cost) == ("usd", approx(3 * CACHED))
    assert costs(trace, policy=Policy(ttl_s=3600)).summary.cached_cost == approx(
        3 * (CACHED + 2100e-6 * 0.75)
    )
    file = tmp_path / "prices.toml"
    file.write_text("[models]\nbig = {input=10, output=20, cache_read=2}\nsmall = {input=3, output=9}\n")
    total = costs(trace, model="big", cheap_model="small", price_file=file).summary
    assert (total.flat_cost, total.cached_cost) == approx((0.052, 0.032))
    # Of the observations, with 2, 1 and 0 turns left, one is past 3 / 2.
    assert (total.break_even_turns, total.observations_past_break_even) == approx((1.5, 1 / 3))
    with pytest.raises(InputError, match="No price is known for 'bigg'"):
        costs(trace, model="bigg", price_file=file)
    with pytest.raises(InputError, match="--model"):
        costs(MESSAGES, cheap_model="small", price_file=file)


def test_variance_is_put_down_to_its_cause(costs):
    def trace(turns, seen):
        return MESSAGES[:2] + [MESSAGES[2], {"role": "tool", "content": words(seen)}] * turns

    by_turns = costs(lines(*(trace(n, 100) for n in (4, 8, 16, 32, 64))), "a.jsonl").summary
    by_size = costs(lines(*(trace(9, n) for n in (400, 800, 1600, 3200, 6400))), "a.jsonl").summary
    assert (by_turns.r2_turns, by_turns.r2_observation_size) == (approx(1, abs=0.02), None)
    assert (by_size.r2_turns, by_size.r2_observation_size) == (None, approx(1, abs=0.02))


def metered_run(folder, prompts, **settings):
    run = plan(folder, {"p": len(prompts)}, **settings)
    for number, sizes in enumerate(prompts, 1):
        tokens = [Tokens(5, size - 105, 100, 7, 3) for size in sizes]
        calls = [Call(source="meter", model=SONNET, tokens=each, cache_write_1h=40) for each in tokens]
        refused = Call(source="meter", completed=False, http_status=429, error="slow down")
        add_attempt(run.trajectory("p", 1).checkpoint(number), calls=[refused, *calls])
    return run


def test_a_run_is_priced_as_results_prices_it_on_both_sides_of_a_long_context_tier(tmp_path):
    run = metered_run(tmp_path / "run", [[9000, 199_999, 200_000, 200_001, 300_000]])
    folder = run.trajectory("p", 1).checkpoint(1)
    turn = Turn(Call(source="meter"), tools=[ToolUse(name="ls", output=words(25))])
    write_json(folder.attempt(1).transcript_file, [turn])
    (bill,) = analyse([run.path], Policy()).traces
    assert (bill.turns, bill.mean_observation_tokens, bill.partial) == (5, 25, False)
    assert bill.recorded_cost == approx(checkpoint_usage(folder, prices.for_run(run)).cost_usd)


@pytest.mark.parametrize(("conversation", "reads"), [("new", [1000, 3000]), ("continued", [6000])])
def test_a_continued_conversation_keeps_its_cache(tmp_path, conversation, reads):
    run = metered_run(tmp_path / "run", [[1000, 2000], [3000, 4000]], conversation=conversation)
    assert [bill.cache_read_tokens for bill in analyse([run.path], Policy()).traces] == reads


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", lines(MESSAGES) + '{"messa', r"a.jsonl:2 is not valid JSON"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.json", {"resolved": True}, "No model call"),
        ("a.json", [{"role": "user", "text": "hi"}, {"role": "assistant", "text": "hi"}], "No model call"),
        ("a.json", [*MESSAGES, {"role": "bot"}], "The role 'bot'"),
        ("a.jsonl", lines(*MESSAGES, {"content": "x"}), "a.jsonl:9 has no `role`"),
        (
            "a.json",
            atif([STEPS[2] | {"metrics": {"prompt_tokens": -1}}]),
            r"steps\[0\].metrics.prompt_tokens",
        ),
        ("a.json", atif([STEPS[2] | {"timestamp": "01/02/2026"}]), "01/02/2026"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_bad_input_is_named(costs, name, content, message):
    with pytest.raises(InputError, match=message):
        costs(content, name)


def test_the_command(tmp_path):
    write_json(tmp_path / "trajectory.json", atif(STEPS))
    write_json(tmp_path / "config.json", {"retries": 3})
    result = erodebench_json("cost", tmp_path, "--cache-efficiency", "0.5")
    assert result["traces"][0]["cached_cost"] == approx((2300 * 1.35 + 1500) / 1e6)
    assert result["skipped"] == [str(tmp_path / "config.json")]
    text = erodebench("cost", tmp_path).stdout
    assert all(part in text for part in ("54.3% of prompt tokens", "1.4x", "estimated", "costs are ratios"))
    refused = erodebench("cost", tmp_path, "--cache-efficiency", "90")
    assert (refused.returncode, "from 0 to 1" in refused.stderr) == (2, True)


def test_a_file_name_that_is_not_utf_8_still_gives_json(tmp_path):
    chat = [{"role": "user", "content": "Hello there"}, {"role": "assistant", "content": "Hello"}]
    (tmp_path / "caf\udce9.json").write_text(json.dumps(chat))
    (tmp_path / "vid\udce9.json").write_text("{}")
    found = erodebench_json("cost", tmp_path)
    assert ([trace["turns"] for trace in found["traces"]], len(found["skipped"])) == ([1], 1)
