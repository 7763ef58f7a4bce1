import base64
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict

import numpy as np
import pytest

from seclog_builder.hunt.activity.definitions import known_activities
from seclog_builder.hunt.activity.generate import generate
from seclog_builder.hunt.activity.programs import File, Programs
from seclog_builder.hunt.campaigns.network import Network
from seclog_builder.hunt.lineage import trace
from seclog_builder.hunt.recordings.normalise import Recording

START = 1_768_348_800_000_000
NETWORK = Network("test", START)
STARTS = [START + index * 24_000_000 for index in range(450)]


@pytest.fixture(scope="module")
def made():
    return generate(NETWORK, Programs(), STARTS, random.Random(1))


@pytest.fixture(scope="module")
def linked(made):
    """Each event with its time and links, by event id."""
    events = [{**event, "Hostname": event["Hostname"].partition(".")[0]} for _, event in made]
    times = [time for time, _ in made]
    by_id = defaultdict(list)
    links = trace(Recording("generated", events, np.array(times)))
    for time, event, link in zip(times, events, links, strict=True):
        by_id[event["EventID"]].append((time, event, link))
    return by_id


def test_events_are_ordered_text_on_logged_hosts(made):
    times = [time for time, _ in made]
    assert times == sorted(times)
    assert times[0] >= START
    assert all(time % 1000 == 0 for time in times)
    hosts = {NETWORK.fqdn(host) for host in NETWORK.logged_hosts()}
    assert {event["Hostname"] for _, event in made} == hosts
    values = {value for _, event in made for value in event.values()}
    assert [
        value for value in values if re.search(r"<([a-z_]+|[#%]+|[^<>]*\|[^<>]*)>", value)
    ] == []


def test_the_tail_is_long(linked):
    commands = Counter(event["CommandLine"] for _, event, _ in linked["1"])
    assert len(known_activities()) >= 150
    assert sum(count == 1 for count in commands.values()) >= 700


def test_the_event_types_that_attacks_leave_occur(linked):
    wanted = """3 7 10 11 12 13 17 18 22 23 400 403 600 800 4103 4104 4624 4625 4648 4661 4662 4672
        4697 4698 4702 4720 4724 4728 4732 4738 4768 4769 4776 4798 4799 5140 5145 7045 53504"""
    assert [each for each in wanted.split() if not linked[each]] == []


def test_both_logs_agree_on_each_process(linked):
    twins = {link.actor: event for _, event, link in linked["4688"]}
    assert len(twins) == len(linked["1"])
    for _, event, link in linked["1"]:
        twin = twins[link.actor]
        assert twin["CommandLine"] == event["CommandLine"]
        assert int(twin["ProcessId"], 16) == int(event["ParentProcessId"])
        logon = twin["SubjectLogonId"] if twin["TargetLogonId"] == "0x0" else twin["TargetLogonId"]
        assert logon == event["LogonId"]
        assert link.actor.parent.image == event["ParentImage"].rpartition("\\")[2].lower()


def test_a_process_acts_only_while_it_lives(linked):
    born = {event["ProcessGuid"]: time for time, event, _ in linked["1"]}
    ended = {event["ProcessGuid"]: time for time, event, _ in linked["5"]}
    assert len(born) == len(linked["1"])
    assert len(ended) == len(linked["5"])
    assert ended.keys() <= born.keys()
    for time, event, _ in (each for same in linked.values() for each in same):
        for field in ("ProcessGuid", "ParentProcessGuid", "SourceProcessGuid"):
            guid = event.get(field)
            assert born.get(guid, time) <= time <= ended.get(guid, time), event


def test_a_remote_logon_joins_its_connection_and_its_work(linked):
    dialled = {link.connection for _, event, link in linked["3"] if event["Initiated"] == "true"}
    accepted = {link.connection for _, event, link in linked["3"] if event["Initiated"] == "false"}
    assert accepted <= dialled
    logons = {link.session: link for _, event, link in linked["4624"] if event["LogonType"] == "3"}
    assert {link.connection for link in logons.values()} <= accepted
    assert all(link.connection == logons[link.session].connection for *_, link in linked["5145"])
    shells = [link for *_, link in linked["1"] if link.actor.image == "wsmprovhost.exe"]
    assert shells
    assert all(link.session in logons for link in shells)


def test_an_encoded_command_is_the_script_that_is_logged(linked):
    scripts = {event["ScriptBlockText"] for _, event, _ in linked["4104"]}
    found = (re.search(r"(?i) -enc\w* (\S+)$", event["CommandLine"]) for _, event, _ in linked["1"])
    decoded = {base64.b64decode(each[1]).decode("utf-16-le") for each in found if each}
    assert decoded
    assert decoded <= scripts


def test_only_domain_controllers_replicate(linked):
    controllers = {f"{host.name}$" for host in NETWORK.with_role("domain_controller")}
    asking = {e["SubjectUserName"] for _, e, _ in linked["4662"] if "1131f6a" in e["Properties"]}
    assert asking == controllers


def test_each_recorded_variant_of_a_program_is_used():
    path = "C:\\Windows\\System32\\conhost.exe"
    files = tuple(
        File(path, f"10.0.{build}.1", "", "", "", "", f"MD5={build}", "")
        for build in (17763, 18362)
    )
    made = generate(NETWORK, Programs(files), STARTS[:100], random.Random(1))
    started = [event for _, event in made if event["EventID"] == "1" and event["Image"] == path]
    assert {event["Hashes"] for event in started} == {"MD5=17763", "MD5=18362"}


def test_the_hash_seed_changes_nothing():
    code = f"""
import random
from seclog_builder.core.seeding import digest
from seclog_builder.hunt.activity.generate import Network, Programs, generate
print(digest(generate(Network("test", {START}), Programs(), {STARTS[:60]}, random.Random(1))))
"""
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(printed) == 1
