"""Name lookups, connections and logons, as both ends log them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from seclog_builder.hunt.activity.scene import Process, Scene, Token
from seclog_builder.hunt.activity.variables import site_address
from seclog_builder.hunt.campaigns.network import UNLOGGED_ROLES, Host
from seclog_builder.hunt.recordings.shape import short_name

_NO_GUID = "00000000-0000-0000-0000-000000000000"
_EVERYONE = ("S-1-1-0", "S-1-5-32-545", "S-1-5-11", "S-1-5-15")


class _Service(NamedTuple):
    port: int
    listener: str
    server: str
    """The resident that then acts for the client."""


_SERVICES = {
    "smb": _Service(445, "System", "System"),
    "ntlm_smb": _Service(445, "System", "System"),
    "ldap": _Service(389, "lsass.exe", "lsass.exe"),
    "rpc": _Service(49667, "lsass.exe", "lsass.exe"),
    "winrm": _Service(5985, "System", "dcom"),
    "wmi": _Service(135, "rpc", "wmi"),
    "rdp": _Service(3389, "terminal", "terminal"),
}
_LISTENERS = {88: "lsass.exe", **{each.port: each.listener for each in _SERVICES.values()}}


def find_host(scene: Scene, name: str) -> Host:
    short = short_name(name)
    return next(each for each in scene.network.hosts if short == each.name or name == each.address)


def look_up(scene: Scene, process: Process, name: str) -> Host:
    host = find_host(scene, name)
    if name != host.address:
        scene.log("dns_query", process, name=name, address=host.address)
    return host


def browse(scene: Scene, process: Process, site: str) -> None:
    address = site_address(scene.network, site)
    scene.log("dns_query", process, name=site, address=address)
    _dial(scene, process, address, 443)


def connect(scene: Scene, process: Process, host: Host, port: int) -> dict[str, str]:
    ends = _dial(scene, process, host.address, port)
    if host.role not in UNLOGGED_ROLES:
        scene.log("accepted", scene.resident(host, _LISTENERS.get(port, "System")), **ends)
    return ends


@contextmanager
def visit(scene: Scene, process: Process, via: str, name: str) -> Iterator[Process]:
    """Log on to the named host, and give the process there that acts for the visitor."""
    service, is_ntlm = _SERVICES[via], via == "ntlm_smb"
    host = find_host(scene, name) if is_ntlm else look_up(scene, process, name)
    token = _network_token(scene, process, host)
    if is_ntlm:
        scene.log(
            "ntlm_checked",
            _controller(scene),
            account=token.name,
            source=process.host.name,
            status="0x0",
        )
    ticket = _NO_GUID if is_ntlm else _request_ticket(scene, process, token, host)
    caller = scene.resident(process.host, "System") if service.port == 445 else process
    ends = connect(scene, caller, host, service.port)
    record = "ntlm_logon" if is_ntlm else "kerberos_logon"
    server = replace(scene.resident(host, service.server), acting=token, client=ends)
    if via == "rdp":
        record, token = (
            "desktop_logon",
            token._replace(desktop=3, integrity="Medium", elevation="%%1938"),
        )
        server = replace(server, acting=token)
    _log_on(scene, server, record, ticket=ticket, source=process.host.name)
    yield server
    if via != "rdp":
        scene.wait(0.02, 12)
        scene.log("logoff", server, logon_type="3")


@contextmanager
def run_as_admin(scene: Scene, process: Process) -> Iterator[Process]:
    """A technician types their own password at somebody's desk."""
    host, network = process.host, scene.network
    admin = next(
        each for each in network.admins if each.name == scene.variables.fill("<technician>")
    )
    scene.wait(3, 9)
    token = process.token._replace(
        name=admin.name,
        sid=admin.sid,
        user=f"{network.netbios}\\{admin.name}",
        logon=network.logon(host, scene.now, admin.name, scene.now),
        integrity="Medium",
        elevation="%%1938",
        is_admin=True,
    )
    _request_ticket(scene, process, token, host, is_first=True)
    scene.log("explicit_credentials", process, account=admin.name)
    other = replace(process, acting=token)
    _log_on(
        scene,
        other,
        "secondary_logon",
        caller=process.token.name,
        caller_sid=process.token.sid,
        caller_logon=process.token.logon.logon_id,
    )
    yield other
    scene.log("logoff", other, logon_type="2")


def mistype(scene: Scene, process: Process, logon_type: str) -> None:
    """The owner gets the password wrong, and then right."""
    host = process.host
    token = scene.token(host, "user")
    system = scene.resident(host, "user_manager")
    scene.log("wrong_password", system, account=token.name, logon_type=logon_type)
    scene.wait(3, 10)
    _request_ticket(scene, process, token, host, is_first=True)
    unlocked = replace(
        system, acting=token._replace(logon=scene.network.logon(host, scene.now, scene.now))
    )
    _log_on(scene, unlocked, "console_logon", logon_type=logon_type)
    scene.log("logoff", unlocked, logon_type=logon_type)


def _dial(scene: Scene, process: Process, address: str, port: int) -> dict[str, str]:
    ends = {
        "client": process.host.address,
        "client_port": str(scene.world.new_port(process.host)),
        "server": address,
        "server_port": str(port),
    }
    scene.log("dialled", process, **ends)
    return ends


def _controller(scene: Scene) -> Process:
    return scene.resident(
        scene.rng.choice(scene.network.with_role("domain_controller")), "lsass.exe"
    )


def _network_token(scene: Scene, process: Process, host: Host) -> Token:
    """A service reaches other hosts as its computer's account."""
    own = process.acting
    is_computer = own.integrity == "System"
    return Token(
        own.name,
        process.host.sid if is_computer else own.sid,
        f"{scene.network.netbios}\\{own.name}",
        scene.network.logon(host, scene.now, own.name, scene.now),
        "High" if own.is_admin else "Medium",
        "%%1936",
        0,
        own.is_admin,
    )


def _request_ticket(
    scene: Scene, process: Process, token: Token, host: Host, is_first: bool = False
) -> str:
    """The logon's GUID. Half of all visits use a ticket that the client has already."""
    ticket = scene.network.guid(token.name, scene.now)
    if is_first or scene.rng.random() < 0.5:
        controller, client = _controller(scene), scene.resident(process.host, "lsass.exe")
        for record in ("first_ticket", "service_ticket") if is_first else ("service_ticket",):
            if controller.host == client.host:
                source, port = "::1", "0"
            else:
                ends = connect(scene, client, controller.host, 88)
                source, port = f"::ffff:{ends['client']}", ends["client_port"]
            scene.log(
                record,
                replace(controller, acting=token),
                client=source,
                client_port=port,
                service=f"{host.name}$",
                service_sid=host.sid,
                ticket=ticket,
            )
    return ticket


def _log_on(scene: Scene, process: Process, record: str, **given: str) -> None:
    token, domain = process.acting, scene.network.sid
    is_network = record in ("kerberos_logon", "ntlm_logon")
    groups = [f"{domain}-{515 if token.name.endswith('$') else 513}", *_EVERYONE]
    groups.insert(3, "S-1-5-2" if is_network else "S-1-5-4")
    if token.is_admin:
        groups += ["S-1-5-32-544", f"{domain}-512", f"{domain}-572"]
    groups += ["S-1-5-64-10" if record == "ntlm_logon" else "S-1-18-1"]
    groups += ["S-1-16-12288" if token.integrity == "High" else "S-1-16-8192"]
    scene.log(record, process, groups="".join(f"\r\n\t\t%{{{sid}}}" for sid in groups), **given)
    if token.integrity == "High":
        scene.log("special_logon", process)
