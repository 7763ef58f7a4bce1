import pytest

from seclog_builder.lab.attachment import measure_attachment
from seclog_builder.lab.plan import make_plan
from seclog_builder.lab.recording import RECORDINGS, read_recording, recordings_by_scenario
from seclog_builder.lab.scenario import read_scenario, shipped_scenarios
from seclog_builder.lab.truth import load_known
from seclog_eval.core.errors import UserError

RECORDED = recordings_by_scenario(RECORDINGS)


def test_each_scenario_is_recorded_as_it_stands_open_and_closed():
    assert sorted(RECORDED) == shipped_scenarios()
    assert sum(path.stat().st_size for path in RECORDINGS.iterdir()) <= 25_000_000
    for name, paths in RECORDED.items():
        journals = [read_recording(path).journal for path in paths]
        assert sorted(journal.weak for journal in journals) == [False, True]
        for journal in journals:
            plan = make_plan(read_scenario(name), journal.seed, journal.weak)
            planned = [(step.command, step.marks) for step in plan.steps]
            assert [(each.command, each.marks) for each in journal.actions] == planned, name
            assert journal.split == plan.folder.scenario.split


def test_an_attack_crosses_ten_hops_of_26_hosts_through_nat():
    known = load_known(RECORDINGS / "ten-hops.0.open.tar.xz")
    assert sum(host.traced for host in known.journal.hosts.values()) == 26
    hops = {}
    for edge, action in known.owners.items():
        if known.journal.actions[action].marks and edge.relation == "NET_ACCEPT" and edge.side:
            hops.setdefault(action, []).append(len(edge.side.connection.views) > 1)
    assert max(map(sum, hops.values())) >= 10


def test_the_measure_of_attachment_notices_a_wrong_one():
    known = load_known(RECORDINGS / "exposed-backups.0.open.tar.xz")
    for tally in measure_attachment(known).values():
        assert tally.right >= 0.99 * tally.checked > 300
    shifted = known._replace(owners={edge: action + 1 for edge, action in known.owners.items()})
    assert [tally.right for tally in measure_attachment(shifted).values()] == [0, 0]


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("old-link-preview.0.open.tar.xz", None, "is the recording link-preview.0.open"),
        ("link-preview.0.open.tar.xz", 9000, "is not a whole recording"),
    ],
)
def test_a_renamed_or_cut_off_recording_is_refused(tmp_path, name, size, message):
    (tmp_path / name).write_bytes((RECORDINGS / "link-preview.0.open.tar.xz").read_bytes()[:size])
    with pytest.raises(UserError, match=message):
        load_known(tmp_path / name)
