"""The whole aligner, on small made-up captures."""

from made_up_capture import (
    ANN,
    BOB,
    SERVER,
    accept,
    connect,
    ip_packet,
    moved,
    opened,
    pcap,
    read,
    tcp,
    trace,
)
from seclog_builder.lab.alignment.align import align
from seclog_builder.lab.alignment.evidence import edge_origins, edge_record

FROM_ANN, FROM_BOB = tcp(SERVER, ANN), tcp(SERVER, BOB, 6)
POOL, DATABASE = "10.0.0.2:50000", "10.0.0.3:5432"
TO_DATABASE = tcp(POOL, DATABASE, 5)
LOG = "8</var/log/app.log>"


def aligned(*lines, housekeeping=(), **others):
    files = {name.replace("_", "."): data for name, data in others.items()}
    return align(read({"web.strace": trace(*lines), **files}).capture, housekeeping)


def clients(alignment):
    """For each file used, the client that it was used for."""
    return {
        edge.call.path: edge.request and edge.request.views[0].client
        for edge in alignment.core
        if edge.call.path
    }


def test_a_child_works_for_its_parents_request_even_before_the_clone_returns():
    alignment = aligned(
        (7, 1, accept(ANN)),
        (8, 2, accept(BOB)),
        (7, 3, "vfork( <unfinished ...>"),
        (9, 4, 'execve("/bin/id", ["id"], NULL) = 0'),
        (8, 5, opened("/srv/b")),
        (7, 6, "<... vfork resumed>) = 9"),
    )
    assert clients(alignment) == {"/bin/id": ANN, "/srv/b": BOB}
    assert [edge.relation for edge in alignment.core[2:4]] == ["PROCESS_FORK", "PROCESS_EXEC"]


def test_an_event_loop_works_for_the_connection_that_it_last_touched():
    alignment = aligned(
        (7, 1, accept(ANN)),
        (7, 2, accept(BOB)),
        (7, 3, moved("read", FROM_ANN, "GET /first")),
        (7, 4, opened("/srv/a")),
        (7, 5, connect(DATABASE)),
        (7, 6, moved("read", FROM_BOB, "GET /second")),
        (7, 7, opened("/srv/b")),
        (7, 8, moved("write", TO_DATABASE, "select first")),
        (7, 9, moved("read", FROM_BOB, "and some more")),
        (7, 10, moved("read", TO_DATABASE, "the first row")),
        (7, 11, opened("/srv/c")),
    )
    assert clients(alignment) == {"/srv/a": ANN, "/srv/b": BOB, "/srv/c": ANN}


def test_a_pooled_connection_carries_each_request_to_the_next_host():
    held = tcp(DATABASE, POOL)
    web = trace(
        (7, 1, accept(ANN)),
        (7, 2, connect(DATABASE)),
        (7, 4, moved("write", TO_DATABASE, "select first")),
        (8, 7, accept(BOB)),
        (8, 8, moved("write", TO_DATABASE, "select second")),
    )
    database = trace(
        (7, 3, accept(POOL, DATABASE)),
        (7, 5, moved("read", held, "select first")),
        (7, 6, opened("/data/a")),
        (7, 9, moved("read", held, "select second")),
        (7, 10, opened("/data/b")),
    )
    alignment = align(read({"web/a.strace": web, "db/a.strace": database}).capture)
    assert clients(alignment) == {"/data/a": ANN, "/data/b": BOB}
    assert len(alignment.connections) == 3


def test_a_pipe_carries_the_request_to_a_worker():
    alignment = aligned(
        (7, 1, accept(ANN)),
        (8, 2, accept(BOB)),
        (7, 3, moved("write", "5<pipe:[100]>", "job")),
        (8, 4, moved("write", "5<UNIX-STREAM:[200->201]>", "job")),
        (9, 5, moved("read", "0<pipe:[100]>", "job")),
        (9, 6, opened("/srv/a")),
        (9, 7, moved("read", "3<UNIX-STREAM:[201->200]>", "job")),
        (9, 8, opened("/srv/b")),
    )
    assert clients(alignment) == {"/srv/a": ANN, "/srv/b": BOB}


def test_a_connection_is_one_on_both_sides_of_a_nat():
    masked, public = "10.0.0.1:61000", "198.51.100.1:80"
    alignment = aligned(
        (7, 2, accept(masked)),
        (7, 4, moved("read", tcp(SERVER, masked), "GET /first")),
        outside_pcap=pcap(
            (1, ip_packet(ANN, public, "S", 500)),
            (1.05, ip_packet(BOB, public, "S", 900)),
            (3, ip_packet(ANN, public, "A", 501, b"GET /first")),
        ),
        inside_pcap=pcap(
            (1.1, ip_packet(masked, SERVER, "S", 500)),
            (3.1, ip_packet(masked, SERVER, "A", 501, b"GET /first")),
        ),
    )
    accepted, received = alignment.core
    assert len(alignment.connections) == 2
    assert edge_record(accepted)["also_seen_as"] == [f"conn:{ANN}->{public}"]
    assert edge_origins(received) == {"audit": ["web.strace:2"], "traffic": ["inside.pcap:2"]}


def test_a_port_used_again_is_a_new_connection_with_or_without_packets():
    lines = [(7, 2, accept(ANN)), (7, 12, accept(ANN))]
    packets = pcap((1, ip_packet(ANN, SERVER, "S", 500)), (11, ip_packet(ANN, SERVER, "S", 900)))
    first, second = aligned(*lines).core
    assert first.request is not second.request
    core = aligned(*lines, a_pcap=packets).core
    assert [[packet.sequence for packet in edge.packets] for edge in core] == [[500], [900]]


def test_packets_go_to_the_call_that_moved_them_not_the_nearest():
    alignment = aligned(
        (7, 2, accept(ANN)),
        (8, 2.5, accept(BOB)),
        (8, 3.1, moved("read", FROM_BOB, "from Bob, one")),
        (7, 9, moved("read", FROM_ANN, "from Ann, one")),
        (7, 10, moved("write", FROM_ANN, "for Ann, one")),
        (7, 12, moved("read", FROM_ANN, "from Ann, two")),
        (7, 12.1, moved("write", FROM_ANN, "for Ann, two")),
        a_pcap=pcap(
            (1, ip_packet(ANN, SERVER, "S", 100)),
            (1.5, ip_packet(BOB, SERVER, "S", 900)),
            (2.6, ip_packet(BOB, SERVER, "A", 901, b"from Bob, one")),
            (3, ip_packet(ANN, SERVER, "A", 101, b"from Ann, one")),
            (4, ip_packet(ANN, SERVER, "A", 101, b"from Ann, one")),
            (11, ip_packet(SERVER, ANN, "A", 1, b"for Ann, one")),
            (11.5, ip_packet(ANN, SERVER, "A", 114, b"from Ann, two")),
            (13, ip_packet(SERVER, ANN, "A", 13, b"for Ann, two")),
        ),
    )
    transfers = alignment.core[2:]
    assert len(transfers) == 5
    for edge in transfers:
        assert [packet.payload for packet in edge.packets] == [edge.data]


def test_log_lines_follow_their_writer_under_interleaving():
    alignment = aligned(
        (7, 1, accept(ANN)),
        (8, 2, accept(BOB)),
        (7, 3, moved("write", LOG, "error\n  at a.php\n")),
        (8, 4, moved("write", LOG, "served\n")),
        (7, 5, moved("write", LOG, "served\n")),
        app_log=f"started\nerror\n  at a.php\nserved\nserved\nclosed {BOB}\n",
    )
    ann, bob = (
        [(line.origin.number, line.attached_by) for line in edge.lines] for edge in alignment.core
    )
    assert ann == [(number, "writer and request") for number in (2, 3, 5)]
    assert bob == [(4, "writer and request"), (6, "connection")]
    assert [line.text for line in alignment.loose_lines] == ["started"]


def test_a_write_shown_in_part_still_claims_its_lines():
    """strace shows 32 bytes unless told otherwise."""
    first, second = (f"{name} asked for a page that has a long name\n" for name in ("Ann", "Bob"))
    alignment = aligned(
        (7, 1, accept(ANN)),
        (8, 2, accept(BOB)),
        (8, 3, f'write({LOG}, "{second[:32]}"..., {len(second)}) = {len(second)}'),
        (7, 4, f'write({LOG}, "{first[:32]}"..., {len(first)}) = {len(first)}'),
        app_log=second + first,
    )
    assert [[line.text[:3] for line in edge.lines] for edge in alignment.core] == [["Ann"], ["Bob"]]


def test_core_against_context():
    alignment = aligned(
        (7, 1, accept(ANN)),
        (7, 2, moved("read", FROM_ANN, "GET /?page=../../etc/passwd")),
        (7, 3, opened("/usr/lib/libc.so")),
        (7, 4, opened("/srv/index.php")),
        (7, 5, 'write(2</dev/null<char 1:3>>, "x", 1) = 1'),
        (7, 6, opened("/etc/group")),
        (7, 7, opened("/etc/passwd")),
        (7, 8, moved("read", "9</etc/passwd>", "one ")),
        (7, 9, moved("read", "9</etc/passwd>", "two")),
        (7, 10, f"shutdown({FROM_ANN}, SHUT_WR) = 0"),
        housekeeping=["/srv/*.php"],
    )
    _, received, _, secret = alignment.core
    assert [edge.call.path for edge in received.context] == [
        "/usr/lib/libc.so",
        "/srv/index.php",
        "/dev/null",
        "/etc/group",
    ]
    assert (secret.relation, secret.data) == ("FILE_READ", b"one two")
    assert [edge.relation for edge in secret.context] == ["NET_SHUTDOWN"]


def test_a_loopback_is_each_hosts_own_and_its_packets_attach():
    client, server = "127.0.0.1:40001", "127.0.0.1:80"
    text = trace((7, 2, accept(client, server)))
    assert len(align(read({"a/t": text, "b/t": text}).capture).connections) == 2
    alignment = align(
        read({"t": text, "a.pcap": pcap((1, ip_packet(client, server, "S")))}).capture
    )
    assert len(alignment.connections) == len(alignment.core[0].packets) == 1
