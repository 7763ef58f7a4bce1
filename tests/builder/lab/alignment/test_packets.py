"""All packets here are made up."""

import struct

import pytest
from dpkt import pcapng

from made_up_capture import ANN, SERVER, START, ip_packet, micros, pcap
from seclog_builder.lab.alignment.packets import read_packets
from seclog_eval.core.errors import UserError

SIX = ("[2001:db8::1]:40001", "[2001:db8::2]:80")
HELLO = ip_packet(ANN, SERVER, "A", 77, b"hello")
ETHERNET = bytes(12) + b"\x08\x00"


def packets(data):
    warnings = []
    found = read_packets("a.pcap", data, warnings)
    assert warnings == []
    return found


def next_generation(order=""):
    """Two interfaces, with different link types and clocks."""
    section, interface, option, packet = (
        getattr(pcapng, name + order)
        for name in (
            "SectionHeaderBlock",
            "InterfaceDescriptionBlock",
            "PcapngOption",
            "EnhancedPacketBlock",
        )
    )
    nanoseconds = [option(code=pcapng.PCAPNG_OPT_IF_TSRESOL, data=b"\x09"), option()]
    blocks = [section(), interface(linktype=1), interface(linktype=101, opts=nanoseconds)]
    for index, ticks, frame in ((0, micros(1), ETHERNET + HELLO), (1, micros(2) * 1000, HELLO)):
        high, low = divmod(ticks, 1 << 32)
        blocks.append(packet(iface_id=index, ts_high=high, ts_low=low, pkt_data=frame))
    return b"".join(map(bytes, blocks))


@pytest.mark.parametrize(("ends", "kind"), [((ANN, SERVER), b"\x08\x00"), (SIX, b"\x86\xdd")])
@pytest.mark.parametrize(
    ("link", "header"),
    [
        (1, bytes(12) + b"%b"),
        (1, bytes(12) + b"\x88\xa8\0\x01\x81\0\0\x02%b"),
        (113, bytes(14) + b"%b"),
        (276, b"%b" + bytes(18)),
        (0, b"\x02\0\0\0"),
        (101, b""),
    ],
)
def test_link_types(link, header, ends, kind):
    padded = header.replace(b"%b", kind) + ip_packet(*ends, "AF", 77, b"hello") + bytes(4)
    assert packets(pcap((1, padded), link=link)) == [
        (("a.pcap", 1), micros(1), "tcp", *ends, "AF", 77, 5, b"hello")
    ]


def test_nanoseconds_and_big_endian():
    header = struct.pack(">IHH4I", 0xA1B23C4D, 2, 4, 0, 0, 999, 101)
    record = struct.pack(">4I", START, 1_500_999, len(HELLO), len(HELLO))
    assert packets(header + record + HELLO)[0].time == micros(1.5)
    assert packets(pcap((500, HELLO), nano=True))[0].time == micros(500)


@pytest.mark.parametrize("order", ["", "LE"])
def test_each_pcapng_interface_has_its_own_link_type_and_clock(order):
    found = [(each.time, each.payload) for each in packets(next_generation(order) * 2)]
    assert found == [(micros(1), b"hello"), (micros(2), b"hello")] * 2


def test_offloaded_and_snapped_packets_keep_their_size():
    offloaded, snapped = packets(pcap((1, HELLO[:2] + bytes(2) + HELLO[4:]), (2, HELLO[:-3])))
    assert (offloaded.size, offloaded.payload) == (5, b"hello")
    assert (snapped.size, snapped.payload) == (5, b"he")


def test_ipv6_extension_headers_are_stepped_over():
    plain = ip_packet(*SIX, data=b"hello", udp=True)
    start = plain[:4] + struct.pack("!HB", len(plain) - 32, 0) + plain[7:40]
    (packet,) = packets(pcap((1, start + b"\x11" + bytes(7) + plain[40:])))
    assert (packet.protocol, packet.payload) == ("udp", b"hello")


def test_other_frames_are_skipped_but_counted():
    arp, fragment = bytes(12) + b"\x08\x06" + bytes(28), HELLO[:6] + b"\0\x09" + HELLO[8:]
    (packet,) = packets(pcap((1, arp), (2, ETHERNET + fragment), (3, ETHERNET + HELLO), link=1))
    assert packet.origin.number == 3


@pytest.mark.parametrize("whole", [pcap((1, HELLO), (2, HELLO)), next_generation()], ids=len)
@pytest.mark.parametrize("lost", [1, 50])
def test_a_cut_off_file_gives_its_whole_packets_and_says_so(whole, lost):
    warnings = []
    assert len(read_packets("a.pcap", whole[:-lost], warnings)) == 1
    assert warnings == ["a.pcap:2: is cut off here. The packets before it were read."]


@pytest.mark.parametrize(
    ("data", "warning"),
    [(pcap((1, HELLO), link=127), "link type 127"), (pcap((1, HELLO[:25])), "incomplete headers")],
    ids=["wireless", "short"],
)
def test_packets_left_out_are_reported(data, warning):
    warnings = []
    assert read_packets("a.pcap", data, warnings) == []
    assert warning in warnings[0]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"10:00 IP a > b", "a.pcap:1: is neither pcap nor pcapng"),
        (pcap((1, HELLO)) + b"\xff" * 40, "a.pcap:2: is damaged"),
        (next_generation()[:-1] + b"\xff", "a.pcap:2: is damaged"),
        (next_generation().replace((micros(1) >> 32).to_bytes(4), b"\xff" * 4), "out of range"),
    ],
    ids=["text", "pcap", "pcapng", "time"],
)
def test_damage_is_refused(data, fault):
    with pytest.raises(UserError, match=fault):
        packets(data)
