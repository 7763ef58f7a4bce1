"""What belongs to the recorded labs, and what belongs to every Windows system."""

import codecs
import functools
import ipaddress
from pathlib import Path

from seclog_builder.core.identities import Token
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.campaigns.network import Role
from seclog_eval.core.errors import UserError

_LABS = Path(__file__).with_name("labs.yaml")
_PRIVATE = [
    ipaddress.ip_network(text)
    for text in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fe80::/10")
]
_SHORT_FILE_NAME = 8


class LabHost(Strict):
    role: Role
    addresses: list[str]


class Lab(Strict):
    hosts: dict[str, LabHost]


class Labs(Strict):
    labs: list[Lab]
    domains: list[str]
    users: list[str]
    attacker_addresses: list[str]
    public_addresses: list[str]
    strings: list[str]
    patterns: list[str]

    def lab_of(self, recording: str, hosts: set[str]) -> Lab:
        for lab in self.labs:
            if hosts <= lab.hosts.keys():
                return lab
        raise UserError(f"{_LABS}: no lab has all the hosts of {recording}: {sorted(hosts)}")

    def names(self) -> dict[str, Token]:
        """Each spelling of each name, with the token that it stands for."""
        names = {text: Token("string", text) for text in self.strings}
        names |= {host: Token("host", host) for lab in self.labs for host in lab.hosts}
        for user in self.users:
            names[user] = Token("user", user)
            # Explorer keeps the paths of the programs that a user ran in ROT13.
            names[codecs.encode(user, "rot13")] = Token("rot13_user", user)
            if len(user) > _SHORT_FILE_NAME:
                names[f"{user[:6]}~1"] = Token("user", user)
        for domain in self.domains:
            label, suffix = domain.split(".")
            names[label] = Token("netbios", None)
            names[domain] = Token("dns", None)
            names[f"DC={label},DC={suffix}"] = Token("dn", None)
        return names

    def owns(self, text: str) -> bool:
        if text in self.public_addresses:
            return True
        # A last part of zero is a version number or a whole network.
        address = ipaddress.ip_address(text)
        return not text.endswith(".0") and any(address in network for network in _PRIVATE)


class WellKnown(Strict):
    guid_fields: frozenset[str]
    guid_prefixes: list[str]
    guids: frozenset[str]
    hashes: frozenset[str]

    def has(self, guid: str, before: str) -> bool:
        prefix = before.lower().rstrip("{ ")
        return guid in self.guids or any(
            prefix.endswith(each.lower()) for each in self.guid_prefixes
        )


@functools.cache
def read_labs() -> Labs:
    return read_yaml(_LABS, Labs)


@functools.cache
def read_well_known() -> WellKnown:
    return read_yaml(Path(__file__).with_name("well_known.yaml"), WellKnown)
