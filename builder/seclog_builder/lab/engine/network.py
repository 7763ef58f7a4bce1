"""The lab's networks: a bridge for each, routed by a gateway that has no way out."""

import re
import subprocess
from ipaddress import IPv4Address
from pathlib import Path

from seclog_builder.lab.engine.commands import WORK, LabError, run
from seclog_builder.lab.plan import Plan

_PACKET_BYTES = 1100
# Bare acknowledgements say nothing, and are half of all packets.
_FILTER = (
    "ip and (not tcp or tcp[tcpflags] & (tcp-syn|tcp-fin|tcp-rst) != 0"
    " or ip[2:2] > (ip[0] & 0xf) * 4 + (tcp[12] >> 4) * 4)"
)
_TUPLE = re.compile(r"src=(\S+) dst=(\S+) sport=(\d+) dport=(\d+)")
_SETTINGS = Path("/proc/sys/net")


def build(plan: Plan) -> None:
    WORK.mkdir()
    (_SETTINGS / "ipv4/ip_forward").write_text("1", encoding="ascii")
    # Else a bridge would undo NAT before its tap saw the reply as the server sent it.
    for setting in _SETTINGS.glob("bridge/bridge-nf-call-iptables"):
        setting.write_text("0", encoding="ascii")
    bridges = {subnet.name: f"net{index}" for index, subnet in enumerate(plan.subnets)}
    gateways = {subnet.name: f"{subnet.prefix}.1" for subnet in plan.subnets}
    lines = []
    for name, bridge in bridges.items():
        lines += [
            f"link add {bridge} address {_mac(gateways[name])} type bridge",
            f"address add {gateways[name]}/24 dev {bridge}",
            f"link set {bridge} up",
        ]
    for index, machine in enumerate(plan.machines):
        lines += [
            f"netns add {machine.name}",
            f"link add port{index} type veth"
            f" peer name eth0 address {_mac(machine.address)} netns {machine.name}",
            f"link set port{index} master {bridges[machine.network]} up",
        ]
    run("ip", "-batch", "-", script="\n".join(lines))
    for machine in plan.machines:
        lines = [
            "link set lo up",
            f"address add {machine.address}/24 dev eth0",
            "link set eth0 up",
            f"route add default via {gateways[machine.network]}",
        ]
        run("ip", "-netns", machine.name, "-batch", "-", script="\n".join(lines))
    run("nft", "--file", "-", script=_rules(plan))


def _mac(address: str) -> str:
    return "02:00:" + IPv4Address(address).packed.hex(":")


def _rules(plan: Plan) -> str:
    ranges = {subnet.name: f"{subnet.prefix}.0/24" for subnet in plan.subnets}
    refusals, masquerades = [], []
    for name, _, rules in plan.subnets:
        if rules.reaches is not None:
            allowed = ", ".join(ranges[each] for each in dict.fromkeys([name, *rules.reaches]))
            refusals.append(f"ip saddr {ranges[name]} ip daddr != {{ {allowed} }} reject;")
        if rules.nat:
            masquerades.append(f"ip saddr {ranges[name]} ip daddr != {ranges[name]} masquerade;")
    return f"""table ip lab {{
        chain forward {{
            type filter hook forward priority 0; ct state established,related accept;
            {" ".join(refusals)}
        }}
        chain leaving {{ type nat hook postrouting priority 100; {" ".join(masquerades)} }}
    }}\n"""


def translations() -> list[tuple[str, str, str]]:
    """Each connection whose source the gateway rewrote: before, after, and its server."""
    found = []
    for line in run("conntrack", "--dump").splitlines():
        if len(tuples := _TUPLE.findall(line)) == 2:
            (client, server, port, server_port), (_, public, _, public_port) = tuples
            if client != public:
                found.append(
                    (f"{client}:{port}", f"{public}:{public_port}", f"{server}:{server_port}")
                )
    return sorted(found)


class Taps:
    """A packet capture on each of the lab's bridges."""

    def __init__(self, plan: Plan) -> None:
        self._taps = {
            subnet.name: subprocess.Popen(
                [
                    *("tcpdump", "-n", "-U", "--immediate-mode", "-Z", "root", "-B", "16384"),
                    *("-s", str(_PACKET_BYTES), "-i", f"net{index}"),
                    *("-w", str(WORK / f"{subnet.name}.pcap"), _FILTER),
                ],
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
            for index, subnet in enumerate(plan.subnets)
        }
        for tap in self._taps.values():
            assert tap.stderr
            if "listening on" not in (line := tap.stderr.readline()):
                raise LabError(f"tcpdump failed: {line.strip()}")

    def close(self) -> dict[str, bytes]:
        for name, tap in self._taps.items():
            tap.terminate()
            if lost := re.search(r"\b[1-9]\d* packets? dropped by kernel", tap.communicate()[1]):
                raise LabError(f"the capture of {name} is not whole: {lost[0]}")
        return {f"traffic/{name}.pcap": (WORK / f"{name}.pcap").read_bytes() for name in self._taps}
