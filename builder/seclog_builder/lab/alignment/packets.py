"""Reads TCP and UDP packets from pcap and pcapng files.

The few header fields that matter are unpacked here, since dpkt's objects are slow to make
and a build reads every packet of every recording.
"""

import socket
import struct
from functools import lru_cache

from seclog_builder.lab.alignment.packet_files import CutOffError, read_frames
from seclog_builder.lab.alignment.records import Origin, Packet, endpoint
from seclog_eval.core.errors import UserError

# By link type: where the EtherType stands, if there is one, and the header's length.
_LINKS: dict[int, tuple[int | None, int]] = {
    1: (12, 14),  # Ethernet
    113: (14, 16),  # Linux cooked
    276: (0, 20),  # Linux cooked, version 2
    **dict.fromkeys((0, 108), (None, 4)),  # BSD loopback
    **dict.fromkeys((12, 14, 101, 228, 229), (None, 0)),  # Raw IP
}
_VLAN_TYPES = (b"\x81\x00", b"\x88\xa8", b"\x91\x00")
_IP_TYPES = (b"\x08\x00", b"\x86\xdd")
_TCP, _UDP, _FRAGMENT = 6, 17, 44
_IPV6_EXTENSIONS = (0, 43, 60, _FRAGMENT)
_IPV4_HEADER = struct.Struct("!BxHHHxB2x4s4s")
_IPV6_HEADER = struct.Struct("!4xHBx16s16s")
_TCP_HEADER = struct.Struct("!HHI4xBB")
_UDP_HEADER = struct.Struct("!HH2xH")
_FLAG_BITS = {"S": 2, "A": 16, "F": 1, "R": 4}
_FLAGS = ["".join(name for name, bit in _FLAG_BITS.items() if byte & bit) for byte in range(256)]


def read_packets(file: str, data: bytes, warnings: list[str]) -> list[Packet]:
    """A file that is cut off gives its whole packets, and a warning."""
    packets, number = [], 0
    unknown_links, short = set(), []
    try:
        for number, (time, link, length, frame) in enumerate(read_frames(data), 1):
            if link not in _LINKS:
                unknown_links.add(link)
                continue
            try:
                if packet := _decode(Origin(file, number), time, link, length, frame):
                    packets.append(packet)
            except (struct.error, IndexError):
                short.append(number)
    except CutOffError:
        warnings.append(f"{file}:{number + 1}: is cut off here. The packets before it were read.")
    except ValueError as error:
        raise UserError(f"{file}:{number + 1}: {error}.") from None
    warnings += [
        f"{file}: packets of link type {link} were left out. Capture on Ethernet or `any`."
        for link in sorted(unknown_links)
    ]
    if short:
        warnings.append(f"{file}:{short[0]}: incomplete headers. Packets left out: {len(short):,}.")
    return packets


def _decode(origin: Origin, time: int, link: int, length: int, frame: bytes) -> Packet | None:
    """None for other protocols, and for the fragments that follow a datagram's first."""
    type_at, at = _LINKS[link]
    if type_at is not None:
        kind = frame[type_at : type_at + 2]
        while kind in _VLAN_TYPES:
            kind, at = frame[at + 2 : at + 4], at + 4
        if kind not in _IP_TYPES:
            return None
    # Segmentation offload leaves IP's own length at zero.
    if (version := frame[at] >> 4) == 4:
        first, total, ip_id, fragment, protocol, source, target = _IPV4_HEADER.unpack_from(
            frame, at
        )
        if fragment & 0x1FFF:
            return None
        end, at = at + total if total else length, at + (first & 15) * 4
    elif version == 6:
        total, protocol, source, target = _IPV6_HEADER.unpack_from(frame, at)
        ip_id, at = None, at + _IPV6_HEADER.size
        end = at + total if total else length
        while protocol in _IPV6_EXTENSIONS:
            if protocol == _FRAGMENT and int.from_bytes(frame[at + 2 : at + 4]) >> 3:
                return None
            protocol, at = frame[at], at + (frame[at + 1] + 1) * 8
    else:
        return None
    if protocol == _TCP:
        from_port, to_port, sequence, words, bits = _TCP_HEADER.unpack_from(frame, at)
        name, flags, at = "tcp", _FLAGS[bits], at + (words >> 4) * 4
    elif protocol == _UDP:
        from_port, to_port, checksum = _UDP_HEADER.unpack_from(frame, at)
        # IPv6 has no id, so the checksum tells datagrams apart.
        name, flags, sequence, at = "udp", "", checksum if ip_id is None else ip_id, at + 8
    else:
        return None
    sender, receiver = packed_endpoint(source, from_port), packed_endpoint(target, to_port)
    size = max(end - at, 0)
    return Packet(origin, time, name, sender, receiver, flags, sequence, size, frame[at:end])


@lru_cache(maxsize=4096)
def packed_endpoint(address: bytes, port: int) -> str:
    family = socket.AF_INET if len(address) == 4 else socket.AF_INET6
    return endpoint(socket.inet_ntop(family, address), port)
