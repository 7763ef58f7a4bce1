from collections import Counter

import pytest

from seclog_builder.lab.plan import make_plan
from seclog_builder.lab.scenario import read_scenario, shipped_scenarios
from seclog_eval.core.errors import UserError
from small_scenario import SCENARIO, write_scenario

ATTACK = SCENARIO["attacks"]["read_key"]
WEB = SCENARIO["hosts"]["web"]


def plan(tmp_path, seed=0, weak=True, **changes):
    return make_plan(read_scenario(str(write_scenario(tmp_path, **changes))), seed, weak)


def test_the_same_attack_meets_the_open_and_the_closed_weakness(tmp_path):
    opened, closed = plan(tmp_path), plan(tmp_path, weak=False)
    assert closed.steps == opened.steps[: len(closed.steps)]
    assert any(step.marks for step in closed.steps)
    ours, theirs = opened.machines[0].files, closed.machines[0].files
    assert [path for path in ours if ours[path] != theirs[path]] == ["/opt/app.py"]


def test_a_seed_fixes_everything_and_another_varies_it(tmp_path):
    assert plan(tmp_path, 3) == plan(tmp_path, 3)
    plans = [plan(tmp_path, seed) for seed in range(6)]
    for varied in (
        lambda each: each.machines[0].address,
        lambda each: each.machines[0].name,
        lambda each: each.machines[0].ports[0],
        lambda each: each.machines[0].files["/srv/key"],
        lambda each: each.steps[0].pause,
    ):
        assert len(set(map(varied, plans))) > 1


def test_rounds_change_their_order_but_respect_after(tmp_path):
    attacks = {"first": ATTACK, "free": ATTACK, "second": ATTACK | {"after": ["first"]}}
    steps = [step for step in plan(tmp_path, attacks=attacks, attack_count=60).steps if step.marks]
    orders = Counter(tuple(step.name for step in steps[at : at + 3]) for at in range(0, 60, 3))
    assert len(orders) == 3
    assert all(order.index("first") < order.index("second") for order in orders)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cwe": "many"}, r"scenario.yaml:3: cwe"),
        ({"attacks": {"a": ATTACK | {"after": ["b"]}}}, "unknown attack: b"),
        ({"attacks": {"a": ATTACK | {"after": ["a"]}}}, "wait for each other"),
        ({"attacks": {"a": ATTACK | {"operation": None}}}, "needs an operation"),
        ({"attacks": {"a": ATTACK | {"run": "@{weak}"}}}, "attacks.a.run: 'weak' is undefined"),
        ({"ordinary": {"a": {"run": "true", "network": "moon"}}}, "unknown network: moon"),
        ({"values": {"a": "@{''.__class__.__mro__}"}}, "values.a: .*unsafe"),
        ({"hosts": {"web": WEB | {"copies": {"../outside.txt": "/a"}}}}, "not in the scenario's"),
        ({"hosts": {"web": WEB | {"files": {"/a/../../b": ""}}}}, "is not absolute"),
        ({"values": {"word": "a"}}, "values.word: is the name of a function"),
        ({"values": {"a": "@{person}"}}, "needs brackets"),
        ({"attacks": {"a": ATTACK | {"sign": "@{''}"}}}, "attacks.a.sign: .* is empty"),
        ({"hosts": {"web": {"services": {"name": {}}}}}, "cannot call a service name"),
        ({"hosts": {"web": {"services": {"a": {"server": "iis"}}}}}, "no stock server 'iis'"),
    ],
)
def test_a_faulty_scenario_is_named_with_its_cause(tmp_path, changes, message):
    (tmp_path / "outside.txt").write_text("private", encoding="utf-8")
    with pytest.raises(UserError, match=message):
        plan(tmp_path, **changes)


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_plans_with_another_seed(name):
    folder = read_scenario(name)
    opened, closed = (make_plan(folder, 7, weak) for weak in (True, False))
    assert closed.steps == opened.steps[: len(closed.steps)]
    assert opened.machines != closed.machines
    assert {step.name for step in closed.steps if step.marks} == folder.scenario.attacks.keys()
