"""The frames in pcap and pcapng files.

dpkt's readers pass over a cut-off end in silence, and give every interface of a pcapng file the
link type and clock of the first.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from dpkt import UnpackError, pcapng

from seclog_builder.core.moments import SECOND

# By magic number: byte order, and ticks in a microsecond.
_PCAP = {
    b"\xd4\xc3\xb2\xa1": ("<", 1),
    b"\xa1\xb2\xc3\xd4": (">", 1),
    b"\x4d\x3c\xb2\xa1": ("<", 1000),
    b"\xa1\xb2\x3c\x4d": (">", 1000),
}
_SECTION = b"\x0a\x0d\x0d\x0a"
_LITTLE_ENDIAN = b"\x4d\x3c\x2b\x1a"
MAGIC_NUMBERS = (*_PCAP, _SECTION)
_PCAP_HEADER, _SHORTEST_BLOCK, _PACKET_BLOCK_HEADER = 24, 12, 28
# Far above any snapshot length, so such a length is damage and not a cut.
_LONGEST = 1 << 27

# A frame's time, link type, length on the wire and captured bytes. A plain tuple, for speed.
Frame = tuple[int, int, int, bytes]


class CutOffError(Exception):
    """The file ends inside a header or a frame."""


class _Interface(NamedTuple):
    link: int
    ticks_a_second: int
    offset_seconds: int


def read_frames(data: bytes) -> Iterator[Frame]:
    """Raises ValueError, with the cause, at a part that cannot be read."""
    if data.startswith(_SECTION):
        return _pcapng_frames(data)
    if data[:4] in _PCAP:
        return _pcap_frames(data, *_PCAP[data[:4]])
    raise ValueError("is neither pcap nor pcapng. Capture with `tcpdump -w FILE`")


def _pcap_frames(data: bytes, order: str, ticks: int) -> Iterator[Frame]:
    if len(data) < _PCAP_HEADER:
        raise CutOffError
    link = struct.unpack_from(f"{order}I", data, 20)[0] & 0xFFFF
    header, at, end = struct.Struct(f"{order}4I"), _PCAP_HEADER, len(data)
    while at < end:
        start = at + header.size
        if start > end:
            raise CutOffError
        seconds, fraction, kept, length = header.unpack_from(data, at)
        if kept > _LONGEST:
            raise ValueError(f"is damaged: a packet claims {kept:,} bytes")
        if (at := start + kept) > end:
            raise CutOffError
        yield seconds * SECOND + fraction // ticks, link, length, data[start:at]


def _pcapng_frames(data: bytes) -> Iterator[Frame]:
    interfaces: list[_Interface] = []
    at, order = 0, "<"
    while at < len(data):
        if at + _SHORTEST_BLOCK > len(data):
            raise CutOffError
        if data.startswith(_SECTION, at):
            interfaces, order = [], "<" if data.startswith(_LITTLE_ENDIAN, at + 8) else ">"
        kind, size = struct.unpack_from(f"{order}2I", data, at)
        if not _SHORTEST_BLOCK <= size <= _LONGEST:
            raise ValueError(f"is damaged: a block claims {size:,} bytes")
        block, at = data[at : at + size], at + size
        if at > len(data):
            raise CutOffError
        if block[-4:] != block[4:8]:
            raise ValueError("is damaged: a block's two lengths differ")
        try:
            if kind == pcapng.PCAPNG_BT_IDB:
                interfaces.append(_interface(block, order))
            elif kind == pcapng.PCAPNG_BT_EPB:
                yield _enhanced_frame(block, order, interfaces)
            elif kind in (pcapng.PCAPNG_BT_SPB, pcapng.PCAPNG_BT_PB):
                raise ValueError("has simple or obsolete packet blocks. Save it again as pcap")
        except (UnpackError, struct.error, IndexError):
            raise ValueError("is damaged: a block is too short, or names no interface") from None


def _interface(block: bytes, order: str) -> _Interface:
    is_little = order == "<"
    form = pcapng.InterfaceDescriptionBlockLE if is_little else pcapng.InterfaceDescriptionBlock
    described = form(block)
    options = {option.code: option.data for option in described.opts}
    resolution = options.get(pcapng.PCAPNG_OPT_IF_TSRESOL, b"\x06")[0]
    (offset,) = struct.unpack(f"{order}q", options.get(pcapng.PCAPNG_OPT_IF_TSOFFSET, bytes(8)))
    base = 2 if resolution & 0x80 else 10
    return _Interface(described.linktype, base ** (resolution & 0x7F), offset)


def _enhanced_frame(block: bytes, order: str, interfaces: list[_Interface]) -> Frame:
    index, high, low, kept, length = struct.unpack_from(f"{order}5I", block, 8)
    link, ticks, offset = interfaces[index]
    time = (high << 32 | low) * SECOND // ticks + offset * SECOND
    if not 0 <= time < SECOND << 32:
        raise ValueError("is damaged: a packet's time is out of range")
    return time, link, length, block[_PACKET_BLOCK_HEADER:-4][:kept]
