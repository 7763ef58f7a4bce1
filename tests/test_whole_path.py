"""From the real recordings to a score, through the program as users run it."""

import base64
import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import pytest
from datasets import load_dataset

import cyber_defense
import seclog_eval
from seclog_builder.core.tasks import Runner
from seclog_builder.hunt.campaigns.blueprint import read_blueprint
from seclog_builder.hunt.campaigns.planning import cover
from seclog_builder.hunt.catalog.entry import entry_path, read_entry
from seclog_builder.hunt.detection import compile_once
from seclog_builder.hunt.preparation import prepare
from seclog_builder.hunt.recordings.normalise import read_recording
from seclog_builder.sources import Sources, cache_home

# Written out here, apart from the list that projection uses.
LAB_IDENTITIES = re.compile(
    r"theshire|shire\.com|mordor|pandalab|azsentinel|blacksmith|gustavo|beavers|martha|ward[o0]g"
    r"|dschrute|nxlogsvc|sysmonsvc|0xac1227|pedro|adfsadmin|workstation[567]|hfdc01|hr001|it001|mxs01|adfs01|robertos"
    r"|172\.18\.3[89]\.|192\.168\.|10\.10\.10\.5|71\.114\.99|4228717743|3940915590|b34bc01c"
)
BASE64 = re.compile(r"[A-Za-z0-9+/]{24,}")
SEEDS = "1,2"


def program(*arguments, cwd, status=0, **environment):
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            "from seclog_builder.cli.main import main; main()",
            *map(str, arguments),
        ],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status, done.stderr
    return done.stdout


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def release(mirror, tmp_path_factory):
    home = tmp_path_factory.mktemp("project")
    program("build", "--sources", mirror, "--seeds", SEEDS, "--change-log", "changes", cwd=home)
    return home / "seclog-bench"


@pytest.fixture(scope="module")
def tables(release):
    return {
        config: cyber_defense.load(config, "test", dataset=release).to_list()
        for config in ("campaigns", "flags", "steps")
    }


@pytest.fixture(scope="module")
def events(release, tables):
    return {
        row["campaign_id"]: [
            json.loads(line)
            for line in cyber_defense.load(
                "events", campaign_id=row["campaign_id"], dataset=release
            )
            .data["raw_json"]
            .to_pylist()
        ]
        for row in tables["campaigns"]
    }


def test_build_load_verify_and_score(release, tables, monkeypatch):
    monkeypatch.chdir(release.parent)
    campaigns = load_dataset("seclog-bench", "campaigns")
    assert list(campaigns) == ["test"]
    assert [75_000 <= size <= 200_000 for size in campaigns["test"]["n_events"]] == [True, True]
    assert "OK" in program("verify", cwd=release.parent)

    malicious = defaultdict(list)
    for flag in tables["flags"]:
        if flag["verdict"] == "malicious":
            malicious[flag["campaign_id"]].append(flag["timestamp"])
    rows = ({"campaign_id": key, "submitted_timestamps": each} for key, each in malicious.items())
    (release.parent / "hunt.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    metrics = json.loads(program("score", "hunt.jsonl", "--json", cwd=release.parent))["metrics"]
    assert [metrics[name] for name in ("coverage_at_50", "coverage", "tactic_coverage")] == [
        1,
        1,
        1,
    ]

    for windows in (load_dataset("seclog-bench"), load_dataset("seclog-bench", "windows_216")):
        guesses = [
            {"sample_id": i, "predicted_stage": "result"} for i in windows["test"]["sample_id"]
        ]
        assert seclog_eval.score(guesses)["metrics"]["accuracy"] == 0.25


def test_the_readmes_example_gets_a_score(release):
    readme = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1]
    subprocess.run([sys.executable, "-c", example], cwd=release.parent, check=True)
    result = json.loads(program("score", "predictions.jsonl", "--json", cwd=release.parent))
    assert 0 < result["metrics"]["coverage_at_50"] < 1

    path = release.parent / "predictions.jsonl"
    assert "UtcTime" not in program("score", path, cwd=release.parent)
    path.write_bytes(re.sub(rb"\d{3}Z", b"Z", path.read_bytes()))
    assert "UtcTime has three" in program("score", path, cwd=release.parent)


def test_submitting_everything_earns_nothing(release, events):
    rows = [
        {"campaign_id": key, "submitted_timestamps": [event["TimeCreated"] for event in each]}
        for key, each in events.items()
    ]
    metrics = seclog_eval.score(rows, release)["metrics"]
    assert metrics["coverage"] == 1
    assert metrics["coverage_at_50"] < 0.05


def readings(text, depth=2):
    yield text.lower()
    for run in BASE64.findall(text) if depth else ():
        data = base64.b64decode(run[: len(run) // 4 * 4])
        yield from readings(data.replace(b"\0", b"").decode("latin-1"), depth - 1)


def test_no_identity_of_the_labs_survives(events, tables):
    rows = [
        *(event for each in events.values() for event in each),
        *tables["steps"],
        *tables["flags"],
    ]
    values = {value for row in rows for value in row.values() if isinstance(value, str)}
    lines = {line for value in values for line in value.splitlines()}
    assert any(" -enc " in line for line in lines)
    assert {
        found for line in lines for text in readings(line) for found in LAB_IDENTITIES.findall(text)
    } == set()


def test_the_change_log_is_kept_apart_and_sigma_fires_as_before(release, events):
    for campaign_id in events:
        log = (release.parent / "changes" / f"{campaign_id}.jsonl").read_text(encoding="utf-8")
        assert {"host", "user", "address", "sid", "process", "time"} <= {
            change["kind"] for line in log.splitlines() for change in json.loads(line)["changes"]
        }
        assert LAB_IDENTITIES.search(log.lower())
    hunt = json.loads((release / "manifest.json").read_bytes())["hunt"]
    assert hunt["sigma_rules_run"] > 2000
    assert hunt["sigma_changes"] == []


def test_a_chain_keeps_its_victim_until_it_moves(tables, events):
    by_time = {(key, event["TimeCreated"]): event for key, each in events.items() for event in each}
    hosts = defaultdict(set)
    for flag in tables["flags"]:
        event = by_time[flag["campaign_id"], flag["timestamp"]]
        hosts[flag["campaign_id"], flag["chain_index"], flag["step_index"]].add(
            event["Hostname"].partition(".")[0]
        )
    for step, following in pairwise(tables["steps"]):
        place = step["campaign_id"], step["chain_index"]
        entry, seen = read_entry(entry_path(step["procedure"])), hosts[*place, step["step_index"]]
        assert step["host"] in seen or entry.target
        if place != (following["campaign_id"], following["chain_index"]):
            continue
        if entry.moves:
            assert following["host"] in seen - {step["host"]}
        else:
            assert following["host"] == step["host"]
            assert following["user"] in (step["user"], "Administrator")


def test_entity_flags_occur_in_their_steps_events_and_no_benign_event_names_an_attacker(
    tables, events
):
    places = {
        (flag["campaign_id"], flag["timestamp"]): (
            flag["campaign_id"],
            flag["chain_index"],
            flag["step_index"],
        )
        for flag in tables["flags"]
    }
    values = defaultdict(set)
    for key, each in events.items():
        for event in each:
            values[places.get((key, event["TimeCreated"]), key)].update(event.values())
    checked = Counter()
    for step in tables["steps"]:
        text = "\n".join(
            values[step["campaign_id"], step["chain_index"], step["step_index"]]
        ).lower()
        for entity in json.loads(step["entity_flags"]):
            if entity["group"] != "victim_identities":
                assert re.sub(r"^\w:", "", entity["value"].lower()) in text, (
                    step["procedure"],
                    entity,
                )
                checked[entity["type"]] += 1
            if entity["type"] == "attacker_ip":
                assert entity["value"] not in values[step["campaign_id"]]
    assert {
        "attacker_ip",
        "malicious_command",
        "malicious_file",
        "malicious_hash",
    } <= checked.keys()


def test_process_links_join(events):
    for each in events.values():
        created = {
            event["ProcessGuid"]: event
            for event in each
            if event["EventID"] == "1" and "ProcessGuid" in event
        }
        children = [event for event in created.values() if event["ParentProcessGuid"] in created]
        assert len(children) > 300
        for child in children:
            parent = created[child["ParentProcessGuid"]]
            assert (parent["Hostname"], parent["ProcessId"]) == (
                child["Hostname"],
                child["ParentProcessId"],
            )
            assert parent["TimeCreated"] < child["TimeCreated"]
        shapes = Counter(
            (event["Channel"], event["EventID"], event["SourceName"])
            for event in {
                (*event, event["EventID"], event["SourceName"]): event for event in each
            }.values()
        )
        assert set(shapes.values()) == {1}


def test_the_standard_seeds_use_every_procedure(mirror, release):
    sources = Sources(mirror, cache_home())
    with Runner(cache_home()) as runner:
        catalog = prepare(sources.recordings(), compile_once(sources.sigma_rules(), runner), runner)
    plans = cover(read_blueprint(), [each.procedure for each in catalog.prepared.values()])
    assert 26 <= len(plans) <= 32
    assert {name for plan in plans for name in plan.procedures} == catalog.prepared.keys()


def test_detect_finds_every_expected_hit(mirror, tmp_path):
    with (mirror / "sigma-hits.tsv").open(encoding="utf-8", newline="") as file:
        expected = {
            (row["recording"], row["rule_id"]): int(row["hits"])
            for row in csv.DictReader(file, delimiter="\t")
        }
    recordings = Sources(mirror, tmp_path).recordings()
    paths = {recordings[name].path for name, _ in expected}
    paths |= set(mirror.rglob("empire_wmic_add_user_backdoor.zip"))  # Stored twice.
    rows = json.loads(program("detect", *paths, "--sources", mirror, "--json", cwd=tmp_path))
    found = {(row["recording"], row["rule_id"]): row["hits"] for row in rows}
    assert {name for name, _ in found} <= recordings.keys()
    assert {key: hits for key, hits in expected.items() if found.get(key, 0) < hits} == {}


def test_no_event_is_lost(mirror, tmp_path):
    recordings = Sources(mirror, tmp_path).recordings().values()
    assert sum(len(read_recording(each.path).events) for each in recordings) == 668_062


@pytest.fixture
def small_mirror(mirror, tmp_path):
    """A few recordings and no rules, so that a build from nothing takes seconds."""
    for name, source in Sources(mirror, tmp_path).recordings().items():
        if name.startswith(
            ("cmd_mshta", "cmd_se", "covenant_sharpwmi", "empire_launcher_vbs", "psh_lsass")
        ):
            copy = tmp_path / "mirror" / source.path.relative_to(mirror)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.path.read_bytes())
    return tmp_path / "mirror"


def test_the_same_seeds_give_the_same_bytes_and_others_new_rows(
    small_mirror, few_recordings, tmp_path
):
    def build(name, seeds, workers, **environment):
        options = ("--sources", small_mirror, "--out", name, "--seeds", seeds, "--workers", workers)
        options += ("--recordings", few_recordings)
        return json.loads(
            program(
                "build",
                *options,
                "--json",
                cwd=tmp_path,
                SECLOG_CACHE=f"{name}.cache",
                **environment,
            )
        )

    result = build("a", "3,4", 1, PYTHONHASHSEED="1", TZ="UTC")
    build(
        "b",
        "4,3",
        2,
        PYTHONHASHSEED="2",
        TZ="Asia/Kolkata",
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONCOERCECLOCALE="0",
    )
    assert files(tmp_path / "a") == files(tmp_path / "b")
    assert any("Sigma" in each["what"] for each in result["left_out"])

    before = set(load_dataset(str(tmp_path / "a"), "campaigns")["test"]["campaign_id"])
    build("a", "4,5", 1)
    after = set(load_dataset(str(tmp_path / "a"), "campaigns")["test"]["campaign_id"])
    assert (len(after), len(before & after)) == (2, 1)


def test_a_release_is_not_replaced_by_one_that_lacks_its_sources(small_mirror, tmp_path):
    options = ("build", "--sources", small_mirror, "--seeds", "3", "--json")
    assert json.loads(program(*options, cwd=tmp_path))["excerpts"] == ["campaigns"]
    before = files(tmp_path / "seclog-bench")
    next(small_mirror.rglob("psh_lsass*")).unlink()
    program(*options, cwd=tmp_path, status=2)
    assert files(tmp_path / "seclog-bench") == before


def test_a_copy_of_the_216_that_is_not_the_pinned_one_is_marked(mirror, tmp_path):
    options = ("--only", "windows", "--seclog-216", mirror / "seclog-216-excerpt", "--json")
    result = json.loads(program("build", "--sources", tmp_path, *options, cwd=tmp_path))
    assert result["excerpts"] == ["windows_216", "references_216"]
    assert [each["what"] for each in result["left_out"]] == ["The pinned SecLog-Bench-216"]
