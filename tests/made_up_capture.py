"""Invented traces and packets for the aligner's tests. Times are milliseconds after START."""

import io
import ipaddress

import dpkt

from seclog_builder.lab.alignment.capture import host_of, read_files
from seclog_builder.lab.alignment.records import Log

START = 1_700_000_000
SERVER, ANN, BOB = "10.0.0.2:80", "192.0.2.1:40001", "192.0.2.2:40002"


def micros(ms):
    return START * 1_000_000 + round(ms * 1000)


def clock(ms):
    return f"{micros(ms) // 1_000_000}.{micros(ms) % 1_000_000:06}"


def trace(*lines):
    """From (thread, time, text), as `strace -f -ttt -T -o FILE` writes it."""
    return "".join(
        f"{thread} {clock(ms)} {text}{'' if text.endswith('>') else ' <0.000010>'}\n"
        for thread, ms, text in lines
    )


def tcp(local, remote, number=4):
    return f"{number}<TCP:[{local}->{remote}]>"


def accept(client, server=SERVER):
    return f"accept4(3<TCP:[{server}]>, NULL, NULL, 0) = {tcp(server, client)} <0.000010>"


def connect(server, descriptor="5<TCP:[777]>"):
    address, port = server.split(":")
    peer = f'{{sa_family=AF_INET, sin_port=htons({port}), sin_addr=inet_addr("{address}")}}'
    return f"connect({descriptor}, {peer}, 16) = 0"


def moved(call, descriptor, text):
    escaped = text.encode("unicode_escape").decode().replace('"', '\\"')
    return f'{call}({descriptor}, "{escaped}", 4096) = {len(text)}'


def opened(path, flags="O_RDONLY"):
    return f'openat(AT_FDCWD</srv>, "{path}", {flags}) = 9<{path}> <0.000010>'


def ip_packet(source, target, flags="A", sequence=1, data=b"", udp=False):
    (from_ip, from_port), (to_ip, to_port) = (end.rsplit(":", 1) for end in (source, target))
    ports = {"sport": int(from_port), "dport": int(to_port), "data": data}
    bits = sum({"S": 2, "A": 16, "F": 1, "R": 4}[flag] for flag in flags)
    segment = dpkt.udp.UDP(**ports) if udp else dpkt.tcp.TCP(flags=bits, seq=sequence, **ports)
    ends = {
        name: ipaddress.ip_address(address.strip("[]")).packed
        for name, address in (("src", from_ip), ("dst", to_ip))
    }
    protocol = 17 if udp else 6
    if source.startswith("["):
        return bytes(dpkt.ip6.IP6(nxt=protocol, plen=len(segment), data=segment, **ends))
    return bytes(dpkt.ip.IP(p=protocol, id=sequence, data=segment, **ends))


def pcap(*frames, link=101, nano=False):
    """From (time, frame). The link type is raw IP unless given."""
    file = io.BytesIO()
    writer = dpkt.pcap.Writer(file, linktype=link, nano=nano)
    for ms, frame in frames:
        writer.writepkt(frame, START + ms / 1000)
    return file.getvalue()


def read(files):
    return read_files(
        Log(name, host_of(name), data.encode() if isinstance(data, str) else data)
        for name, data in files.items()
    )
