import copy
import json

import pytest

from seclog_builder.core.identities import Scanner, Token, Writer
from seclog_builder.hunt.linux.events import Event
from seclog_builder.hunt.linux.stencil import Cutter
from seclog_builder.hunt.linux.stock import take_stock
from seclog_builder.lab.alignment.edges import Line


@pytest.fixture(scope="module")
def stock(known):
    return take_stock(known[True])


def severities(stock):
    return {(name, each.grade.severity) for own in stock.rounds for name, each in own.items()}


def count_ordinary(stock):
    return sum(map(len, stock.ordinary.values()))


def test_severity_says_how_far_an_attack_got(stock):
    assert severities(stock) == {
        ("find_leftovers", "low"),
        ("test_blind", "high"),
        ("ask_identity", "critical"),
        ("read_settings", "critical"),
        ("send_settings", "critical"),
        ("plant_page", "critical"),
    }
    assert stock.can_be_victim


def test_every_attack_fails_where_the_weakness_is_closed(known):
    closed = take_stock(known[False])
    assert {severity for _, severity in severities(closed)} == {"low", "medium"}
    assert not closed.can_be_victim


def test_input_operation_and_consequence_are_core_and_only_bare_events_earn_nothing(stock):
    attack = stock.rounds[0]["plant_page"]
    by_relevance = {1: set(), 2: set(), 3: set()}
    for kind, relevance in zip(attack.stencil.types, attack.grade.relevances, strict=True):
        by_relevance[relevance].add(kind)
    assert {"NET_RECV", "PROCESS_EXEC", "FILE_WRITE"} <= by_relevance[1]
    assert "LOG_LINE" in by_relevance[1] | by_relevance[2]
    assert by_relevance[3] == {"NET_ACCEPT", "PROCESS_FORK", "CONNECTION_OPEN"}


def test_an_ordinary_action_that_was_given_an_attacks_line_is_left_out(known, stock):
    recording = known[True]
    actions = list(recording.journal.actions)
    edge = next(
        edge
        for edge in recording.alignment.core
        if edge.lines and edge in recording.owners and not actions[recording.owners[edge]].marks
    )
    victim = actions[recording.owners[edge]]
    attack = next(each for each in actions if each.marks)
    actions.append(attack.model_copy(update={"begun": victim.begun, "ended": victim.ended}))
    wrong = copy.copy(edge)
    wrong.lines = [Line(edge.lines[0].origin, attack.marks.sign, "writer", edge.time)]
    core = [wrong if each is edge else each for each in recording.alignment.core]
    misaligned = recording._replace(
        journal=recording.journal.model_copy(update={"actions": actions}),
        alignment=recording.alignment._replace(core=core),
        owners=recording.owners | {wrong: recording.owners[edge]},
    )
    assert count_ordinary(take_stock(misaligned)) == count_ordinary(stock) - 1


def test_a_stencil_keeps_awkward_text_and_rewrites_inside_base64(known):
    edge = known[True].alignment.core[0]
    scan = Scanner({"calloway": Token("organisation", "calloway")}, lambda *_: True).scan
    text = '{0} {{7*7}} "\\\n\u2028 calloway dXNlcj1jYWxsb3dheTtyb2xlPWFkbWlu'
    stencil = Cutter(scan).cut([Event(0, "LOG_LINE", edge, {"Message": text})] * 2)
    first, second = stencil.fill(Writer(lambda token: "marlowes"))
    assert first == second
    assert json.loads(f"{{{first}}}")["Message"] == (
        '{0} {{7*7}} "\\\n\u2028 marlowes dXNlcj1tYXJsb3dlcztyb2xlPWFkbWlu'
    )
