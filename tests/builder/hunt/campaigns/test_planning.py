from itertools import pairwise

import pytest

from seclog_builder.hunt.campaigns.blueprint import MINUTE, Blueprint, read_blueprint
from seclog_builder.hunt.campaigns.planning import Procedure, cover, plan_campaign


def procedure(name, tag, requires=(), adds=(), role=None, moves_to=None, n_events=10):
    return Procedure(name, (tag,), tuple(requires), tuple(adds), role, moves_to, n_events, MINUTE)


def blueprint(*slots, chains=1, **changes):
    settings = {
        "templates": {"only": {"slots": [[tag] for tag in slots]}},
        "intrusions": {"only": {"weight": 1, "chains": ["only"] * chains}},
        "seeds_searched": 60,
    }
    return Blueprint(**read_blueprint().model_dump() | settings | changes)


def drawn(design, procedures):
    return {tuple(plan_campaign(seed, design, procedures).procedures) for seed in range(60)}


def test_a_procedure_comes_only_after_what_it_requires():
    procedures = [
        procedure("phish", "delivery", adds=["foothold"]),
        procedure("exploit", "delivery", adds=["foothold", "local_admin"]),
        procedure("look", "discovery", ["foothold"]),
        procedure("dump", "discovery", ["local_admin"]),
        procedure("sync", "discovery", ["domain_admin"]),
    ]
    assert drawn(blueprint("delivery", "quiet", "discovery"), procedures) == {
        ("phish", "look"),
        ("exploit", "look"),
        ("exploit", "dump"),
    }


def test_a_move_leaves_local_rights_behind_and_changes_the_kind_of_host():
    procedures = [
        procedure("land", "delivery", adds=["foothold", "local_admin"]),
        procedure(
            "hop",
            "lateral_movement",
            ["foothold"],
            role="workstation",
            moves_to="domain_controller",
        ),
        procedure("needs_admin", "discovery", ["local_admin"]),
        procedure("needs_desk", "discovery", role="workstation"),
        procedure("on_controller", "discovery", ["foothold"], role="domain_controller"),
    ]
    assert drawn(blueprint("delivery", "lateral_movement", "discovery"), procedures) == {
        ("land", "hop", "on_controller")
    }


def test_used_procedures_are_damped_and_oversized_ones_passed_over():
    procedures = [procedure(name, "delivery") for name in "abc"] + [
        procedure("huge", "delivery", n_events=10**6)
    ]
    assert {
        "".join(sorted(each)) for each in drawn(blueprint("delivery", chains=3), procedures)
    } == {"abc"}


def test_steps_keep_their_order_and_spacing():
    design = blueprint("delivery", "execution", "quiet", "discovery", chains=2)
    procedures = [procedure(tag, tag) for tag in ("delivery", "execution", "discovery")]
    for seed in range(20):
        first, second = plan_campaign(seed, design, procedures).chains
        assert abs(second.steps[0].start - first.steps[0].start - 30 * MINUTE) <= 1000
        assert [step.slot for step in first.steps] == [0, 1, 3]
        for before, after in pairwise(first.steps):
            stretch = (after.start - before.start) / (after.slot - before.slot) / (9 * MINUTE)
            assert 0.59 < stretch < 1.41


def test_a_blueprint_too_short_for_its_chains_is_refused():
    with pytest.raises(ValueError, match="minutes must be at least 52"):
        blueprint("delivery", "execution", chains=2, minutes=51)


def test_the_cover_uses_every_procedure_with_as_few_seeds_as_allowed():
    procedures = [procedure(name, "delivery") for name in "abcde"]
    for limits, count in (((2, 9), 5), ((7, 9), 7), ((2, 3), 3)):
        plans = cover(blueprint("delivery", test_campaigns=limits), procedures)
        assert len(plans) == count
        assert len({name for plan in plans for name in plan.procedures}) == min(count, 5)
