import base64
import json

import pytest
import yaml

from made_up import recording
from seclog_builder.hunt.groups import group_events
from seclog_builder.hunt.sigma.matcher import Matcher
from seclog_builder.hunt.sigma.rules import compile_detection, compile_rules
from seclog_builder.hunt.sigma.ruleset import RuleSet
from seclog_builder.sources import Sources


def matches(detection, *fields):
    events = [{"Channel": "System", "EventID": "1", **each} for each in fields]
    found = Matcher([compile_detection(detection)]).match(group_events(events))
    return found[0].tolist() if found else []


@pytest.mark.parametrize(
    ("selection", "passes", "fails"),
    [
        ({"a": "Évil"}, ["éVIL"], ["xévil", "évilx", ""]),
        ({"a|contains": "b"}, ["abc", "B"], ["ac"]),
        ({"a|startswith": "b"}, ["bc"], ["ab", "a\nb"]),
        ({"a|endswith": "\\b.exe"}, ["c:\\B.exe"], ["c:\\ab.exe", "\\b.exe "]),
        ({"a|contains|all": ["x", "y"]}, ["yx"], ["x", "y"]),
        ({"a": "a*c?"}, ["acd", "Ab\nCé"], ["ac", "bacd", "acde"]),
        ({"a": "?"}, ["x"], ["", "xx"]),
        ({"a": r"a\*."}, ["a*."], ["ab."]),
        ({"a": ""}, [""], ["x"]),
        ({"a": "*"}, ["", "x"], []),
        ({"a|cased": "Ab"}, ["Ab"], ["ab"]),
        ({"a": 4}, ["4"], ["44"]),
        ({"a": True}, ["true", "True"], ["false"]),
        ({"a|re": "b+$"}, ["abb"], ["aB", "ba"]),
        ({"a|re|i": "b+$"}, ["aB"], ["ba"]),
        ({"a|windash|contains": " -f"}, ["x /f", "x -f"], ["x f"]),
        (
            {"a|base64offset|contains": "secret"},
            [base64.b64encode(b"x" * n + b"secret!").decode() for n in range(3)],
            ["secret"],
        ),
        (
            {"a|cidr": ["10.0.0.0/8", "fe80::/10"]},
            ["10.1.2.3", "fe80:0:0:0:1:2:3:4"],
            ["110.1.2.3", "-"],
        ),
        ({"a|gt": 16}, ["17", "0x11"], ["16", "-"]),
        ({"a|exists": True}, [""], []),
        (["vil"], ["evil"], ["good"]),
    ],
)
def test_a_value_matches_as_sigma_says_and_a_missing_field_never_does(selection, passes, fails):
    fields = [*({"a": value} for value in passes + fails), {"b": "0"}]
    assert matches({"s": selection, "condition": "s"}, *fields) == list(range(len(passes)))


def test_a_negated_filter_keeps_events_that_lack_its_field():
    detection = {"s": {"a": "x"}, "f": {"b": "y"}, "condition": "s and not f"}
    assert matches(detection, {"a": "x"}, {"a": "x", "b": "y"}, {"a": "x", "b": "z"}) == [0, 2]
    assert matches(detection, {"a": "x"}) == [0]


def test_null_and_field_references():
    fields = [{"a": "X", "b": "x"}, {"a": "x", "b": "y"}, {"b": "y"}]
    assert matches({"s": {"a": None}, "condition": "s"}, *fields) == [2]
    assert matches({"s": {"a|fieldref": "b"}, "condition": "s"}, *fields) == [0]


def test_an_event_id_in_only_one_branch_does_not_confine_the_other():
    detection = {"s": {"EventID": 2}, "t": {"a": "x"}, "condition": "s or t"}
    assert matches(detection, {"a": "x"}, {"a": "y"}) == [0]


@pytest.mark.parametrize(
    ("source", "selection", "reason"),
    [
        ({"service": "security"}, {"a|re": "(?<!x)y"}, "RE2"),
        ({"service": "security"}, {"a|expand": "%admins%"}, "placeholder"),
        ({"service": "teleporter"}, {"a": "x"}, "no known channel"),
    ],
)
def test_a_rule_that_cannot_run_is_listed_with_the_reason(source, selection, reason):
    rule = {
        "title": "T",
        "logsource": {"product": "windows", **source},
        "detection": {"s": selection, "condition": "s"},
    }
    rules = RuleSet.of(compile_rules({"t.yml": yaml.safe_dump(rule)}))
    assert not rules.rules
    assert reason in rules.skipped[0].reason


def test_sigmas_own_regression_cases(mirror, tmp_path):
    rules = RuleSet.of(compile_rules(Sources(mirror, tmp_path).sigma_rules().texts))
    assert len(rules.skipped) < 0.005 * len(rules.rules)
    lines = (mirror / "sigma-regression.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 119
    for case in map(json.loads, lines):
        hits = rules.hits(group_events(recording(*case["events"]).events))
        assert case["rule_id"] in {rule.rule_id for rule, _ in hits}
