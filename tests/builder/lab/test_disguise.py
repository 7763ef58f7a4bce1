import base64
import re
from ipaddress import IPv4Address

import pytest

from seclog_builder.core.moments import SECOND, utc
from seclog_builder.lab.disguise import DAY, Disguise, Identities
from seclog_builder.lab.recording import RECORDINGS
from seclog_builder.lab.truth import load_known

SHIFT = -40 * DAY + 61 * SECOND


@pytest.fixture(scope="module")
def known():
    return load_known(RECORDINGS / "diagnostics-page.0.open.tar.xz")


@pytest.fixture
def rewrite(known):
    return Disguise("key").rewriter(Identities(known), SHIFT)


def test_an_identity_has_one_alias_however_it_is_written(known, rewrite):
    (name, host), person = next(iter(known.journal.hosts.items())), known.journal.people[0]
    for identity in (name, host.address, person, known.journal.organisation):
        alias = rewrite(identity)
        assert alias != identity
        assert rewrite(f"ping%20{identity}%2F") == f"ping%20{alias}%2F"
        encoded = base64.b64encode(f"login {identity} now, please".encode()).decode()
        assert base64.b64decode(rewrite(encoded)).decode() == f"login {alias} now, please"


def test_an_address_spelled_another_way_follows_its_alias(known, rewrite):
    address = known.journal.actions[0].client
    old, new = (int(IPv4Address(each)) for each in (address, rewrite(address)))
    assert rewrite(f"//{old}/ //{old:#010x}/") == f"//{new}/ //{new:#010x}/"
    port = f"PORT {address.replace('.', ',')},4,1"
    assert rewrite(port) == f"PORT {rewrite(address).replace('.', ',')},4,1"


def test_aliases_keep_processes_and_networks_apart(known, rewrite):
    pids = {str(edge.call.pid) for edge in known.alignment.core}
    assert len(set(map(rewrite, pids))) == len(pids) > 100
    clients = {rewrite(action.client) for action in known.journal.actions}
    assert (len(clients), len({each.rpartition(".")[0] for each in clients})) == (6, 1)
    unrelated = "127.0.0.1 sent 30001 bytes on 2019-03-04"
    assert rewrite(unrelated) == unrelated


@pytest.mark.parametrize(
    "form",
    [
        "[%d/%b/%Y:%H:%M:%S +0000]",
        "Date: %a, %d %b %Y %H:%M:%S GMT",
        "[%a %b %d %H:%M:%S.123456 %Y]",
        "%Y/%m/%d %H:%M:%S [error]",
        "%Y-%m-%dT%H:%M:%S.123Z",
    ],
)
def test_a_time_moves_in_each_servers_format(known, rewrite, form):
    begun = min(action.begun for action in known.journal.actions)
    assert rewrite(utc(begun).strftime(form)) == utc(begun + SHIFT).strftime(form)
    assert re.fullmatch(rf"at {(begun + SHIFT) // SECOND}\.5", rewrite(f"at {begun // SECOND}.5"))
