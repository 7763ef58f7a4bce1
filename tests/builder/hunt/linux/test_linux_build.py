import json
import re
import shutil
from collections import Counter, defaultdict
from datetime import datetime

import pyarrow.parquet as pq
import pytest

import seclog_eval
from seclog_builder.core.tasks import Runner
from seclog_builder.hunt.linux.blueprint import read_linux_blueprint
from seclog_builder.hunt.linux.build import build_linux
from seclog_builder.hunt.linux.planning import Pair, plan_campaign
from seclog_builder.lab.recording import read_recording
from seclog_builder.release import Facts, write_release
from seclog_builder.release.consistency import check_consistency
from seclog_eval.core.errors import UserError
from seclog_eval.core.release import Release

SMALL = read_linux_blueprint().model_copy(update={"events": (12_000, 12_000), "twin_every": 1})


def build(recordings, cache, seeds=(1,), workers=1):
    with Runner(cache, workers) as runner:
        return build_linux(recordings, seeds, runner, SMALL)


@pytest.fixture(scope="module")
def hunt(few_recordings, tmp_path_factory):
    return build(few_recordings, tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def tables(hunt):
    return {part.config: pq.read_table(part.path).to_pylist() for part in hunt.parts}


@pytest.fixture(scope="module")
def events(tables):
    return [json.loads(row["raw_json"]) for row in tables["events"]]


@pytest.fixture(scope="module")
def flags(tables):
    return {flag["timestamp"]: flag for flag in tables["flags"]}


@pytest.fixture(scope="module")
def release(hunt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release") / "out"
    write_release(folder, hunt.parts, Facts("1.0.0", hunt.seeds))
    return folder


def score(release, tables, timestamps):
    row = {"campaign_id": tables["campaigns"][0]["campaign_id"], "submitted_timestamps": timestamps}
    return seclog_eval.score([row], release)["metrics"]


def test_the_release_is_consistent_and_of_the_asked_size(release, tables, events, flags):
    assert list(check_consistency(Release.open(release))) == []
    assert tables["campaigns"][0]["platform"] == "linux"
    assert len(events) >= 12_000
    assert 0.01 <= len(flags) / len(events) <= 0.05


def test_exactly_the_flags_score_one(release, tables, flags):
    metrics = score(release, tables, list(flags))
    assert metrics["coverage_at_50"] == metrics["tactic_coverage"] == metrics["precision"] == 1


def test_an_attack_can_be_found_by_its_log_lines_alone(release, tables, events, flags):
    lines = [e["TimeCreated"] for e in events if e["Channel"] == "application"]
    assert score(release, tables, [each for each in lines if each in flags])["coverage"] > 0.9


def test_what_only_an_attack_does_is_always_flagged(events, flags):
    planted = [e for e in events if e.get("Data", "").startswith('<?php system("id");')]
    assert planted
    assert all(flags[e["TimeCreated"]]["severity"] == "critical" for e in planted)


def test_a_connection_is_flagged_whole_or_not_at_all(events, flags):
    verdicts = defaultdict(set)
    for event in events:
        if event.get("ClientPort") and event["Channel"] == "network":
            ends = (event["Hostname"], event["ClientIp"], event["ClientPort"])
            verdicts[*ends, event["TimeCreated"][:16]].add(event["TimeCreated"] in flags)
    assert {frozenset(each) for each in verdicts.values()} == {frozenset([0]), frozenset([1])}


def test_probes_and_failures_are_malicious_but_cover_nothing(release, tables, flags):
    mild = {time: each["severity"] for time, each in flags.items()}
    mild = {time: severity for time, severity in mild.items() if severity in ("low", "medium")}
    assert set(mild.values()) == {"low", "medium"}
    metrics = score(release, tables, list(mild))
    assert (metrics["coverage"], metrics["precision"]) == (0, 1)


def test_columns_agree_with_the_json_and_a_type_has_one_set_of_fields(tables, events):
    for row, event in zip(tables["events"], events, strict=True):
        assert all(
            str(row[n]) == event[n] for n in ("TimeCreated", "EventID", "Channel", "Hostname")
        )
    shapes = {(event["EventID"], tuple(event)) for event in events}
    assert len(shapes) == len({event_id for event_id, _ in shapes})
    times = [event["TimeCreated"] for event in events]
    assert times == sorted(times)


def test_no_recorded_identity_is_left(few_recordings, tables):
    text = "\n".join(row["raw_json"] for row in tables["events"]) + json.dumps(tables["steps"])
    shown = set(re.findall(r"\d+(?:\.\d+){3}|[a-z]+(?:-\d+)?", text))
    for path in few_recordings.iterdir():
        journal = read_recording(path).journal
        addresses = [host.address for host in journal.hosts.values()]
        clients = [action.client for action in journal.actions]
        names = [journal.organisation, *journal.hosts, *journal.people]
        assert shown.isdisjoint([*names, *addresses, *clients])


def test_a_log_line_has_the_time_and_client_of_its_replay(events):
    accepted = defaultdict(set)
    checked = 0
    for event in events:
        if event["EventType"] == "NET_ACCEPT":
            accepted[event["Hostname"]].add(event["ClientIp"])
        if found := re.match(r"([\d.]+) - - \[(\S+ \+0000)\]", event.get("Message", "")):
            logged = datetime.strptime(found[2], "%d/%b/%Y:%H:%M:%S %z")
            assert abs((datetime.fromisoformat(event["TimeCreated"]) - logged).total_seconds()) < 3
            assert found[1] in accepted[event["Hostname"]]
            checked += 1
    assert checked > 50


def test_each_replay_has_new_pids_that_still_join(events):
    forks = [e for e in events if e["EventType"] == "PROCESS_FORK"]
    assert max(Counter((e["Hostname"], e["ChildProcessId"]) for e in forks).values()) == 1
    parents = {(e["Hostname"], e["ChildProcessId"]): e["ProcessId"] for e in forks}
    started = [e for e in events if e["EventType"] == "PROCESS_EXEC"]
    assert started
    assert all(parents[e["Hostname"], e["ProcessId"]] == e["ParentProcessId"] for e in started)


def test_an_intruder_keeps_one_address_that_ordinary_clients_use_too(tables, events, flags):
    addresses = defaultdict(set)
    for step in tables["steps"]:
        for entity in json.loads(step["entity_flags"]):
            if entity["type"] == "attacker_ip":
                addresses[step["template"]].add(entity["value"])
    assert len(addresses["diagnostics-page"]) == 1
    ordinary = {e.get("ClientIp") for e in events if e["TimeCreated"] not in flags}
    assert ordinary & set.union(*addresses.values())


def test_the_bytes_depend_on_the_seed_and_not_on_the_workers(hunt, few_recordings, tmp_path):
    both = build(few_recordings, tmp_path, seeds=[2, 1], workers=2)
    assert both.seeds == {"linux": [1, 2]}
    assert len({part.name for part in both.parts}) == 2
    assert {part.sha256 for part in hunt.parts} < {part.sha256 for part in both.parts}


def test_consecutive_seeds_attack_different_scenarios():
    pairs = [Pair(f"scenario {number}", None) for number in range(32)]
    plans = [plan_campaign(seed, pairs, [pair.main for pair in pairs], SMALL) for seed in range(8)]
    assert max(Counter(target for plan in plans for target in plan.targets).values()) == 1


def test_recordings_in_which_no_attack_succeeds_are_refused(few_recordings, tmp_path):
    shutil.copy(next(few_recordings.glob("diagnostics-page.*.closed.*")), tmp_path)
    with pytest.raises(UserError, match="an attack that succeeds"):
        build(tmp_path, tmp_path)
