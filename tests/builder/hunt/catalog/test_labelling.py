import pytest
import yaml

from made_up import event, guid, recording, started, sysmon
from seclog_builder.hunt.catalog.entry import ENTRIES, read_entry
from seclog_builder.hunt.catalog.labelling import examine, label
from seclog_builder.hunt.recordings.layouts import SYSMON
from seclog_builder.hunt.sigma.rules import Rule, compile_detection
from seclog_builder.hunt.sigma.ruleset import RuleSet
from seclog_builder.sources.pins import read_pins
from seclog_eval.core.errors import UserError

TOOL = {"match": {"EventID": 1, "Image|endswith": "tool.exe"}}
IMPLANT = [{"match": {"EventID": 3, "DestinationPort": 80}, "reason": "It was running."}]
RULE = Rule(
    "r1",
    "Child",
    "high",
    "A",
    compile_detection({"s": {"EventID": 1, "Image|endswith": "child.exe"}, "condition": "s"}),
)


def connection(seconds, pid, image, port, to_port):
    return sysmon(
        seconds,
        3,
        pid,
        image,
        SourceIp="10.0.0.5",
        SourcePort=str(port),
        DestinationIp="10.0.0.6",
        DestinationPort=str(to_port),
    )


def opened(seconds, pid):
    return event(
        seconds,
        SYSMON,
        10,
        SourceProcessId="500",
        SourceImage="av.exe",
        TargetProcessGuid=guid(pid),
        TargetProcessId=str(pid),
        TargetImage="tool.exe",
    )


def remote(seconds, event_id, **fields):
    return event(seconds, "Security", event_id, "WORKSTATION6", **fields)


# Each event, with the verdict and relevance that it must get.
STORY = [
    (connection(1, 100, "agent.exe", 50000, 80), "neutral", 3),
    (sysmon(2, 11, 100, "agent.exe", TargetFilename="a"), "neutral", 3),
    (started(10, 200, "tool.exe", 100, "agent.exe"), "malicious", 1),
    (
        event(10.01, "Security", 4688, NewProcessId="0xc8", NewProcessName="tool.exe"),
        "malicious",
        1,
    ),
    (opened(10.1, 200), "malicious", 3),
    (sysmon(10.2, 7, 200, "tool.exe", ImageLoaded="ntdll.dll"), "malicious", 3),
    (started(11, 300, "child.exe", 200, "tool.exe"), "malicious", 2),
    (event(11.5, "Security", 4663, ProcessId="0x12c", ProcessName="child.exe"), "malicious", 2),
    (connection(12, 300, "child.exe", 50001, 49999), "malicious", 2),
    (
        remote(12.1, 4624, IpAddress="::ffff:10.0.0.5", IpPort="50001", TargetLogonId="0xabc"),
        "malicious",
        2,
    ),
    (remote(12.2, 5145, SubjectLogonId="0xabc"), "malicious", 2),
    (remote(12.3, 4624, IpAddress="10.0.0.5", IpPort="50002", TargetLogonId="0xdef"), "benign", 3),
    (
        sysmon(13, 11, 600, "svchost.exe", TargetFilename="C:\\Prefetch\\TOOL.EXE-0123ABCD.pf"),
        "malicious",
        3,
    ),
    (sysmon(14, 11, 500, "av.exe", TargetFilename="D:\\loot.bin"), "neutral", 3),
    (opened(20, 200), "neutral", 3),
    # The child's id is used again, by a process that is nobody's concern.
    (
        started(60, 300, "notepad.exe", 700, "explorer.exe") | {"ProcessGuid": guid(301)},
        "benign",
        3,
    ),
    (event(61, "Security", 4663, ProcessId="0x12c", ProcessName="notepad.exe"), "benign", 3),
    (event(62, "Security", 1102, Message="Cleared"), "harness", 3),
]


def step(*evidence, severity="high"):
    return {
        "name": "N",
        "summary": "S",
        "tactic": "execution",
        "techniques": ["T1059"],
        "severity": severity,
        "evidence": list(evidence),
    }


@pytest.fixture
def labelled(tmp_path):
    def run(**changes):
        entry = {
            "title": "T",
            "summary": "S",
            "labelled_by": "model",
            "tags": ["execution"],
            "host": "WORKSTATION5",
            "steps": [step(TOOL)],
            "implant": IMPLANT,
            "harness": [{"match": {"EventID": 1102}, "reason": "To record."}],
            "sigma": [{"rule": "r1", "verdict": "confirmed", "reason": "The tool's."}],
            "entities": {"malicious_file": ["D:\\loot.bin"]},
        }
        path = tmp_path / "entry.yaml"
        path.write_text(yaml.safe_dump(entry | changes), encoding="utf-8")
        examined = examine(recording(*(each for each, _, _ in STORY)), RuleSet([RULE], []))
        return label(read_entry(path), path, examined)

    return run


def test_verdicts_follow_process_logon_and_connection(labelled):
    flags = labelled()
    assert [(flag.verdict, flag.relevance) for flag in flags] == [each[1:] for each in STORY]
    assert flags[6].sources == ("consequent_procedure", "sigma")
    assert flags[7].sources == ("consequent_procedure", "consequent_sigma")


def test_a_process_belongs_to_its_nearest_claimed_ancestor(labelled):
    flags = labelled(steps=[step(TOOL), step({"match": {"CommandLine": "child.exe"}})])
    assert [sorted(flags[row].steps) for row in (5, 6, 7, 10)] == [[0], [1], [1], [1]]


def test_a_benign_selector_overrides_lineage(labelled):
    flags = labelled(benign=[{"match": {"EventID": 5145}, "reason": "Another's."}])
    assert flags[10].verdict == "benign"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"steps": [step(TOOL, {"match": {"Image": "none"}})]},
            "steps.0.evidence.1: matches no event",
        ),
        ({"steps": [step(TOOL | {"between": [30, 40]})]}, "matches no event"),
        ({"steps": [step({"match": {"Image|nonsense": "x"}})]}, "steps.0.evidence.0: .*nonsense"),
        ({"steps": [step(TOOL, severity="low")]}, "high or critical"),
        ({"sigma": []}, "no verdict on 1 hits of r1"),
        (
            {"sigma": [{"rule": "r1", "verdict": "dismissed", "reason": "R"}]},
            "dismissed, but 1 of its hits are malicious",
        ),
        ({"entities": {"other_process": ["notepad.exe"]}}, "none of the attacker's events"),
        ({"host": "ELSEWHERE"}, "ELSEWHERE is not among"),
        ({"tagz": []}, r"entry.yaml:\d+: tagz"),
    ],
)
def test_an_entry_that_disagrees_with_its_recording_is_refused(labelled, changes, message):
    with pytest.raises(UserError, match=message):
        labelled(**changes)


def test_every_recording_has_a_model_labelled_entry():
    names = {
        path.rpartition("/")[2].removesuffix(".zip").removesuffix(".tar.gz")
        for path in read_pins()["otrf"].files
    }
    entries = {path.stem: read_entry(path) for path in ENTRIES.glob("*.yaml")}
    assert entries.keys() == names
    assert {entry.labelled_by for entry in entries.values()} == {"model"}
    assert sum(not entry.left_out for entry in entries.values()) >= 112
