"""Reads a capture folder: each host's audit and logs in a folder of its own, and packets."""

from collections.abc import Mapping

from seclog_builder.lab.alignment.packets import read_packets
from seclog_builder.lab.alignment.records import Capture, Log
from seclog_builder.lab.alignment.strace import read_strace


def read_capture(files: Mapping[str, bytes]) -> Capture:
    """`files` are named by their paths in the folder, with forward slashes."""
    capture = Capture([], [], [])
    for name, data in sorted(files.items()):
        host = name.partition("/")[0] if "/" in name else "host"
        if name.endswith((".pcap", ".pcapng")):
            capture.packets.extend(read_packets(name, data))
        elif name.endswith(".strace"):
            capture.calls.extend(read_strace(name, host, data))
        else:
            capture.logs.append(Log(name, host, data))
    return capture
