"""Reads TCP and UDP packets from pcap and pcapng files."""

import io
import socket
from collections.abc import Iterator

import dpkt

from seclog_builder.lab.alignment.records import Origin, Packet, endpoint

_FLAGS = {"S": dpkt.tcp.TH_SYN, "A": dpkt.tcp.TH_ACK, "F": dpkt.tcp.TH_FIN, "R": dpkt.tcp.TH_RST}


def read_packets(file: str, data: bytes) -> Iterator[Packet]:
    for number, (seconds, frame) in enumerate(dpkt.pcap.UniversalReader(io.BytesIO(data)), 1):
        ip = dpkt.ethernet.Ethernet(frame).data
        if not isinstance(ip, dpkt.ip.IP):
            continue
        segment = ip.data
        if isinstance(segment, dpkt.tcp.TCP):
            flags = "".join(letter for letter, bit in _FLAGS.items() if segment.flags & bit)
            protocol, sequence, header = "tcp", segment.seq, segment.off * 4
        elif isinstance(segment, dpkt.udp.UDP):
            protocol, flags, sequence, header = "udp", "", ip.id, 8
        else:
            continue
        yield Packet(
            Origin(file, number),
            round(seconds * 1_000_000),
            protocol,
            endpoint(socket.inet_ntoa(ip.src), segment.sport),
            endpoint(socket.inet_ntoa(ip.dst), segment.dport),
            flags,
            sequence,
            ip.len - ip.hl * 4 - header,
            bytes(segment.data),
        )
