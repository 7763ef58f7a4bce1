import pytest

from made_up import event, recording, started, sysmon
from seclog_builder.hunt.campaigns.network import Network
from seclog_builder.hunt.campaigns.projection import Cast, Projection
from seclog_builder.hunt.campaigns.stencils import Cutter
from seclog_builder.hunt.lineage import trace
from seclog_builder.hunt.recordings.layouts import parse_time
from seclog_builder.hunt.recordings.shape import reshape

START = parse_time("2026-01-14T00:00:00Z")
NETWORK = Network("test", START)
HOST, USER = NETWORK.hosts[3], NETWORK.accounts[20]
SID = "S-1-5-21-11-22-33-1104"
RIGHT = "{1131f6aa-0000-11d1-f79f-00c04fc2dcd2}"
CLSID = "HKCR\\CLSID\\{12345678-0000-11d1-f79f-00c04fc2dcd2}"
RECORDED = reshape(
    recording(
        event(
            0,
            "Security",
            4624,
            TargetUserName="wardog",
            TargetDomainName="WORKSTATION5",
            TargetUserSid=SID,
            TargetLogonId="0x5005",
            IpAddress="172.18.39.6",
        ),
        started(
            1,
            200,
            "tool.exe",
            100,
            "explorer.exe",
            CommandLine="tool 756 \\\\WORKSTATION6.theshire.local 168.63.129.16",
            User="WORKSTATION5\\wardog",
            LogonId="0x5005",
        ),
        started(2, 300, "child.exe", 200, "tool.exe", LogonId="0x3e7", User="NT AUTHORITY\\SYSTEM"),
        sysmon(3, 13, 756, "lsass.exe", TargetObject=f"HKU\\{SID}\\x", Details=CLSID),
        event(4, "Security", 4662, Properties=RIGHT, ObjectName=RIGHT, SubjectUserSid="S-1-5-18"),
    )
)


def project(name):
    cutter = Cutter(RECORDED, trace(RECORDED))
    cast = Cast({"WORKSTATION5": HOST}, {"wardog": USER})
    projection = Projection(NETWORK, cutter.roster, cast, START - int(RECORDED.times[0]), name)
    return projection, [cutter.stencil(each).fill(projection.writer) for each in RECORDED.events]


@pytest.fixture(scope="module")
def projected():
    return project("first")


def test_the_cast_takes_over_every_spelling(projected):
    projection, (logon, tool, _, key, _) = projected
    other = projection.host("WORKSTATION6")
    assert other != HOST
    assert logon["Hostname"] == NETWORK.fqdn(HOST)
    assert (logon["TargetDomainName"], logon["TargetUserName"]) == (NETWORK.netbios, USER.name)
    assert (logon["TargetUserSid"], logon["IpAddress"]) == (USER.sid, other.address)
    assert tool["User"] == f"{NETWORK.netbios}\\{USER.name}"
    assert tool["CommandLine"] == f"tool {key['ProcessId']} \\\\{NETWORK.fqdn(other)} 168.63.129.16"
    assert key["TargetObject"] == f"HKU\\{USER.sid}\\x"
    assert ("address", "172.18.39.6", other.address) in projection.changes


def test_links_join_and_a_guid_holds_the_new_start_time(projected):
    logon, tool, child, _, _ = projected[1]
    assert logon["TargetLogonId"] == tool["LogonId"] != "0x5005"
    assert child["ParentProcessGuid"] == tool["ProcessGuid"] != RECORDED.events[1]["ProcessGuid"]
    _, low, high, *_ = tool["ProcessGuid"].split("-")
    assert int(high + low, 16) == START // 10**6 + 1


def test_constants_stay(projected):
    _, _, child, key, access = projected[1]
    assert (child["LogonId"], child["User"]) == ("0x3e7", "NT AUTHORITY\\SYSTEM")
    assert (key["Details"], access["Properties"], access["SubjectUserSid"]) == (
        CLSID,
        RIGHT,
        "S-1-5-18",
    )
    assert access["ObjectName"] != RIGHT


def test_a_second_showing_has_its_own_processes_under_the_same_explorer(projected):
    first, second = projected[1][1], project("second")[1][1]
    assert first["ProcessGuid"] != second["ProcessGuid"]
    assert first["LogonId"] != second["LogonId"]
    assert first["ParentProcessGuid"] == second["ParentProcessGuid"]
