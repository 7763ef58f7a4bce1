"""Stretches of real recordings that a careful reader could label two ways."""

from dataclasses import replace
from functools import cache

import pytest

from seclog_builder.lab.recording import RECORDINGS
from seclog_builder.lab.truth import load_known
from seclog_builder.windows.lab.doubts import Routine, doubt
from seclog_builder.windows.lab.episodes import find_episodes, show_recording
from seclog_builder.windows.lab.procedure import read_facts


@cache
def recording(name):
    known = load_known(RECORDINGS / f"{name}.tar.xz")
    shown = show_recording(known)
    return list(find_episodes(known, shown)), Routine(shown)


def after_input(episode):
    return max(at for at in episode.facts.inputs if at < episode.facts.operation) + 1


STRETCHES = {
    "whole": lambda each: each.own,
    "to the input": lambda each: each.own[: each.facts.inputs[0] + 1],
    "to the operation": lambda each: each.own[: each.facts.operation + 1],
    "short of the consequence": lambda each: each.own[: each.facts.consequence],
    "from after the input": lambda each: each.own[after_input(each) : each.facts.consequence + 1],
    "the operation alone": lambda each: [each.own[each.facts.operation]],
}


@pytest.mark.parametrize(
    ("name", "attack", "stretch", "stage", "reason"),
    [
        ("diagnostics-page.0.closed", "read_settings", "whole", "preparation", None),
        (
            "diagnostics-page.0.closed",
            "read_settings",
            "to the input",
            "preparation",
            "ends before",
        ),
        ("diagnostics-page.0.open", "read_settings", "whole", "result", None),
        ("diagnostics-page.0.open", "read_settings", "to the operation", "execution", None),
        ("diagnostics-page.0.open", "read_settings", "the operation alone", "stage_unclosed", None),
        (
            "diagnostics-page.0.open",
            "plant_page",
            "short of the consequence",
            "execution",
            "changed",
        ),
        (
            "diagnostics-page.0.open",
            "send_settings",
            "from after the input",
            "stage_unclosed",
            "both",
        ),
        (
            "link-preview.0.open",
            "read_password",
            "short of the consequence",
            "execution",
            "its way",
        ),
        ("order-lookup.0.open", "read_hashes", "to the operation", "execution", "that it ran"),
    ],
)
def test_a_doubtful_stretch_is_dropped_and_a_plain_one_kept(name, attack, stretch, stage, reason):
    episodes, routine = recording(name)
    episode = next(each for each in episodes if each.action.name == attack)
    part = STRETCHES[stretch](episode)
    facts = read_facts([each.seen for each in part], episode.marks)
    found = doubt(episode, part, facts, routine)
    assert facts.stage == stage
    assert (reason in found) if reason else found is None


def test_an_effect_that_the_scenario_forgot_to_declare_is_noticed():
    episodes, routine = recording("diagnostics-page.0.open")
    episode = next(each for each in episodes if each.action.name == "ask_identity")
    forgetful = replace(episode, marks=episode.marks.model_copy(update={"consequence": None}))
    assert forgetful.facts.stage == "execution"
    assert "obtained is sent" in doubt(forgetful, forgetful.own, forgetful.facts, routine)
