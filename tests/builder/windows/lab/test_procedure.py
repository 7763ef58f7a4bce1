"""The decision procedure, on made-up edges."""

import pytest

from seclog_builder.lab.scenario import Mark
from seclog_builder.lab.schedule import Marks
from seclog_builder.windows.lab.procedure import read_facts, see
from seclog_eval.windows.compression import Compressed

MARKS = Marks(
    sign="; cat /srv/key",
    repeats=1,
    operation=Mark(relation="PROCESS_EXEC", shows=["bin/cat", "/srv/key"]),
    consequence=Mark(relation="NET_SEND", shows=["key-123"]),
)
CLIENT = "conn:192.0.2.9:40000->10.0.0.2:80"


def edge(pid, relation, target, host="web", **details):
    return see(Compressed(0, "", "", f"proc:{host}:{pid}:/bin/x", relation, target, details))


INPUT = edge(1, "NET_RECV", CLIENT, traffic="GET /?q=a%3B+cat+%2Fsrv%2Fkey")
FORK = edge(1, "PROCESS_FORK", "proc:web:2:/bin/x")
STARTS = edge(2, "PROCESS_EXEC", "file:/bin/cat", command="cat /srv/key")
READS = edge(2, "FILE_READ", "file:/srv/key", data="key-123")
RETURNS = edge(1, "NET_SEND", CLIENT, traffic="200 OK key-123")
ANSWERS = edge(1, "NET_SEND", CLIENT, traffic="200 OK")


@pytest.mark.parametrize(
    ("edges", "stage", "deciding"),
    [
        ([INPUT, FORK, STARTS, READS, RETURNS], "result", 4),
        ([INPUT, FORK, STARTS, READS], "execution", 2),
        ([INPUT, FORK, STARTS, ANSWERS], "execution", 2),
        ([INPUT, ANSWERS], "preparation", 0),
        ([INPUT, FORK, STARTS._replace(failed=True), ANSWERS], "preparation", 0),
        ([FORK, STARTS, READS], "stage_unclosed", 1),
        ([ANSWERS, RETURNS], "stage_unclosed", 1),
    ],
)
def test_the_stage_follows_what_is_in_view(edges, stage, deciding):
    facts = read_facts(edges, MARKS)
    assert (facts.stage, facts.deciding) == (stage, deciding)


def test_ordinary_activity_alone_has_no_stage():
    assert read_facts([FORK, ANSWERS], MARKS).stage is None


@pytest.mark.parametrize("edges", [[INPUT, STARTS], [FORK, STARTS, INPUT]])
def test_an_operation_that_the_input_did_not_reach_is_a_stray(edges):
    facts = read_facts(edges, MARKS)
    assert (facts.operation, facts.strays) == (None, [edges.index(STARTS)])


def test_a_command_line_or_an_echo_is_not_input():
    shell = edge(2, "PROCESS_EXEC", "file:/bin/sh", command="sh -c 'a; cat /srv/key'")
    echo = edge(1, "NET_SEND", CLIENT, traffic="no such host: a; cat /srv/key")
    assert read_facts([shell, STARTS, echo], MARKS).stage == "stage_unclosed"


def test_input_reaches_another_host_through_nat():
    before, after = "conn:10.0.0.2:5000->10.1.0.2:81", "conn:10.1.0.1:5000->10.1.0.2:81"
    far = edge(7, "PROCESS_EXEC", "file:/bin/cat", "db", command="cat /srv/key")
    accepts = edge(7, "NET_ACCEPT", after, "db")
    joined = [INPUT, edge(1, "NET_CONNECT", before, also_seen_as=[after]), accepts, far]
    apart = [INPUT, edge(1, "NET_CONNECT", before), accepts, far]
    assert [read_facts(each, MARKS).operation for each in (joined, apart)] == [3, None]


def test_one_failed_login_is_not_a_run_of_guesses():
    marks = Marks(sign="Failed password", repeats=3, operation=None, consequence=None)
    failure = edge(1, "NET_SEND", CLIENT, applog=["Failed password for root"])
    assert [read_facts([failure] * n, marks).stage for n in (2, 3)] == [None, "preparation"]


def test_a_logged_input_reaches_the_parent_that_wrote_it():
    logged = edge(3, "NET_SEND", CLIENT, applog=["ran a; cat /srv/key"])
    edges = [edge(1, "PROCESS_FORK", "proc:web:3:/bin/x"), logged, FORK, STARTS]
    assert [read_facts(edges[start:], MARKS).operation for start in (0, 1)] == [3, None]
