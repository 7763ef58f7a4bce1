"""A recording's events with every identity cut out, ready to be projected many times."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from seclog_builder.core.identities import Scanned, Scanner, Template, Token, Writer
from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.campaigns.labs import Lab, read_labs, read_well_known
from seclog_builder.hunt.campaigns.network import SINGLETONS
from seclog_builder.hunt.lineage import (
    BUILT_IN_SESSIONS,
    Links,
    Session,
    opens_session,
    plain_address,
)
from seclog_builder.hunt.recordings.clock import decimal
from seclog_builder.hunt.recordings.layouts import SYSMON, Event
from seclog_builder.hunt.recordings.normalise import PROCESS_GUIDS, Recording
from seclog_builder.hunt.recordings.shape import UNPUBLISHED

# A date further from the recording than this is part of a product, not of the lab's history.
_RECENT = 400 * 86400 * SECOND
DYNAMIC_PORTS = range(49152, 65536)
_NO_IDENTITY = {"Channel", "EventID", "SourceName", "Keywords", "Hashes", "FileVersion"}
_COMMANDS = ("CommandLine", "ParentCommandLine")
# Where tools take and print password hashes and keys. Elsewhere such text is a file's digest.
_TOOL_TEXT = ("ContextInfo", "Message", "Payload", "ScriptBlockText")
_HEX_DUMP = re.compile(r"^[ \t]*[0-9a-f]{8}  [0-9a-f]{2} .*\n?", re.MULTILINE)
_SYSMON_GUID = re.compile(r"\{?(?!0{8})\w{8}-(\w{4})-(\w{4})-\w{4}-\w{12}\}?")
_ARGUMENT = re.compile(r"(?<= )(\d{3,5})(?= |$)")


class Stencil(NamedTuple):
    fixed: Event
    slots: tuple[tuple[str, Token | Template], ...]

    def fill(self, writer: Writer) -> Event:
        event = self.fixed.copy()
        for field, part in self.slots:
            event[field] = writer.write(part)
        return event


class Roster(NamedTuple):
    """Who is who in a recording."""

    lab: Lab
    homes: dict[str, str]
    """The host on which each user is seen most."""
    accounts: dict[str, str]
    """The account name behind each SID, in lower case."""
    addresses: dict[str, str]
    """The host that has each address."""


class Cutter:
    def __init__(self, recording: Recording, links: list[Links]) -> None:
        self._labs, self._well_known = read_labs(), read_well_known()
        self._middle = int(recording.times[len(links) // 2])
        lab = self._labs.lab_of(recording.name, {each["Hostname"] for each in recording.events})
        self.roster = _roster(recording, lab)
        self._names = self._labs.names()
        # Stand-alone machines join the campaign's domain, and their users with them.
        self._names["WORKGROUP"] = Token("netbios", None)
        for host in lab.hosts:
            self._names |= {f"{host}\\{user}": Token("login", user) for user in self._labs.users}
        self._scanner = self._scanner_without()
        self._scanners = dict.fromkeys(_TOOL_TEXT, self._scanner)
        self._scanners |= dict.fromkeys(
            self._well_known.guid_fields, self._scanner_without("guid", "secret")
        )
        self._other_scanner = self._scanner_without("secret")
        self._singletons = _singletons(links)
        self._started: dict[str, int] = {}
        self._desktops: dict[Session, tuple[str, bool]] = {}
        for event, link in zip(recording.events, links, strict=True):
            if event["Channel"] == SYSMON and event["EventID"] == "1" and link.actor:
                self._started[event["ProcessGuid"].lower()] = link.actor.started or 0
                user = event.get("User", "").rpartition("\\")[2].lower()
                if link.session and user in self._labs.users:
                    self._desktops.setdefault(
                        link.session, (user, event.get("IntegrityLevel") == "High")
                    )
        for event, link in zip(recording.events, links, strict=True):
            if link.session and opens_session(event):
                self._desktops.pop(link.session, None)
        self._cut: dict[tuple[str, str, str], Scanned | Token] = {}

    def text(self, text: str, field: str = "", host: str = "") -> Template:
        """A text that is published beside the events, cut as it would be in that field."""
        return Template((self._value(host, field, text),))

    def stencil(self, event: Event) -> Stencil:
        host = event["Hostname"]
        fixed: Event = {}
        slots = []
        for field, value in event.items():
            if field in (UNPUBLISHED, "UtcTime"):
                continue
            key = (host, field, value)
            part = (
                (field.endswith(("Guid", "DomainName")) and self._linked(event, field, value))
                or self._cut.get(key)
                or self._cut.setdefault(key, self._value(*key))
            )
            if isinstance(part, str):
                fixed[field] = part
            else:
                slots.append((field, part))
        return Stencil(fixed, tuple(slots))

    def _linked(self, event: Event, field: str, value: str) -> Token | None:
        """Values whose meaning depends on another field of the event."""
        host = event["Hostname"]
        if field.endswith("DomainName"):
            user = event.get(field.replace("Domain", "User"), "").lower()
            return (
                Token("netbios", None, "upper")
                if value.upper() == host and user in self._labs.users
                else None
            )
        if event["Channel"] != SYSMON or not (found := _SYSMON_GUID.fullmatch(value)):
            return None
        started = self._started.get(value.lower()) or int(found[2] + found[1], 16) * SECOND
        if field == "LogonGuid":
            return self._logon(host, event.get("LogonId", "0x0"), started)._replace(form="guid")
        if image := self._singletons.get((host, event.get(PROCESS_GUIDS.get(field, "")))):
            return Token("singleton", (host, image), "guid")
        return Token("process", (host, started, value.lower()))

    def _value(self, host: str, field: str, value: str) -> Scanned | Token:
        if field in _NO_IDENTITY:
            return value
        if field == "Hostname":
            return Token("fqdn", host)
        if field.endswith("LogonId") and value.startswith("0x"):
            return (
                value.lower() if value.lower() in BUILT_IN_SESSIONS else self._logon(host, value, 0)
            )
        if field.endswith("Port") and value.isdigit() and int(value) in DYNAMIC_PORTS:
            return Token("port", int(value))
        if field.endswith("ProcessId") and (image := self._singletons.get((host, decimal(value)))):
            return Token("singleton", (host, image), "hex" if value.startswith("0x") else "decimal")
        if field in _COMMANDS:  # Tools take the id of LSASS or Explorer as an argument.
            parts = [
                Token("singleton", (host, image), "decimal")
                if (image := self._singletons.get((host, part)))
                else self._scanner.scan(part)
                for part in _ARGUMENT.split(value)
            ]
            return value if all(isinstance(part, str) for part in parts) else Template(tuple(parts))
        if field == "Conditions":  # A firewall filter spells its program's path in bytes.
            value = _HEX_DUMP.sub("", value)
        return self._scanners.get(field, self._other_scanner).scan(value)

    def _scanner_without(self, *kinds: str) -> Scanner:
        return Scanner(
            self._names,
            lambda token, before: token.kind not in kinds and self._is_identity(token, before),
            self._labs.patterns,
        )

    def _logon(self, host: str, logon_id: str, started: int) -> Token:
        if desktop := self._desktops.get(Session(host, logon_id.lower())):
            return Token("desktop", (host, *desktop))
        return Token("logon", (host, logon_id.lower(), started))

    def _is_identity(self, token: Token, before: str) -> bool:
        match token.kind:
            case "address":
                return self._labs.owns(token.value) and not before.lower().endswith("version=")
            case "guid":
                return not self._well_known.has(token.value, before)
            case "secret":
                return token.value not in self._well_known.hashes
            case "moment":
                is_whole_time = not before and "%M" in token.form
                return is_whole_time or bool(abs(token.value - self._middle) < _RECENT)
        return True


def _singletons(links: list[Links]) -> dict[tuple[str, str | None], str]:
    """By host and id, the programs of which a host has had just one process throughout."""
    pids, users = defaultdict(set), defaultdict(set)
    for link in links:
        for process in (link.actor, link.target, link.actor and link.actor.parent):
            if process and process.pid and process.image:
                pids[process.host, process.image].add(None if process.started else process.pid)
                users[process.host, process.pid].add(process.image)
    return {
        (host, pid): image
        for (host, image), found in pids.items()
        if image in SINGLETONS and len(found) == 1
        for pid in found
        if pid and len(users[host, pid]) == 1
    }


def _roster(recording: Recording, lab: Lab) -> Roster:
    users = set(read_labs().users)
    seen: Counter[tuple[str, str]] = Counter()
    accounts = {}
    addresses = {address: name for name, host in lab.hosts.items() for address in host.addresses}
    for event in recording.events:
        host = event["Hostname"]
        for side in ("Subject", "Target"):
            name = event.get(f"{side}UserName", "").lower()
            if name in users and lab.hosts[host].role == "workstation":
                seen[name, host] += 1
            if name and (
                sid := event.get(f"{side}UserSid", event.get(f"{side}Sid", ""))
            ).startswith("S-1-5-21-"):
                accounts[sid.lower()] = name
        if event.get("Initiated") == "true" and event.get("SourceIp", "").startswith("fe80"):
            addresses[plain_address(event["SourceIp"])] = host
        elif event.get("Direction") == "%%14593" and event.get("SourceAddress", "").startswith(
            "fe80"
        ):
            addresses[event["SourceAddress"]] = host
    homes = {user: host for (user, host), _ in reversed(seen.most_common())}
    return Roster(lab, dict(sorted(homes.items())), accounts, addresses)
