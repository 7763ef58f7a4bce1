import base64
import zlib

import pytest

from seclog_builder.core.identities import Scanner, Token, Writer, in_case, in_notation
from seclog_builder.core.moments import write_moment

DAY = 86_400 * 10**6


def replace(token):
    match token.kind:
        case "name":
            return in_case("newname", token.form)
        case "address":
            return in_notation("fe80::9:9:9:9" if ":" in token.value else "10.20.30.40", token.form)
        case "moment":
            return write_moment(token.value + DAY, token.form)
        case "opaque":
            return "A" * token.value[0]
    return f"<{token.kind}>"


def rewrite(text):
    names = {name: Token("name", name) for name in ("dc01", "oldcorp")}
    scanned = Scanner(names, lambda token, before: token.value != "127.0.0.1").scan(text)
    return scanned if isinstance(scanned, str) else Writer(replace).write(scanned)


def encoded(text, encoding="utf-16-le"):
    return base64.b64encode(text.encode(encoding)).decode()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DC01$ on\tdc01.Oldcorp.x", "NEWNAME$ on\tnewname.Newname.x"),
        ("0xadc01f dc012", "0xadc01f dc012"),
        ("a%5Cdc01 OldcorpSvc", "a%5Cnewname NewnameSvc"),
        (
            "http://10.1.1.5:80 127.0.0.1 10.0.18362.1",
            "http://10.20.30.40:80 127.0.0.1 10.0.18362.1",
        ),
        ("ip-10-1-1-5.x 5.1.1.10.in-addr.arpa.", "ip-10-20-30-40.x 40.30.20.10.in-addr.arpa."),
        ("key\\1.1.10.1.1.5\\x", "key\\1.1.10.20.30.40\\x"),
        ("fe80::1:2:3:4 fe80:0:0:0:1:2:3:4", "fe80::9:9:9:9 fe80:0:0:0:9:9:9:9"),
        ("S-1-5-21-1-2-3-500_Classes S-1-5-18 S_1_5_21_1_2_3_500", "<sid>_Classes S-1-5-18 <sid>"),
        ("{0123ABCD-0000-4000-8000-0123456789ab}", "{<guid>}"),
        ("NTLM: " + "ab" * 16, "NTLM: <secret>"),
        ("2020-02-28T23:59:59.123Z log-20201231.txt", "2020-02-29T23:59:59.123Z log-20210101.txt"),
        (
            "9/30/2020 12:05:00 AM, 1/2/2020 1:00:00 PM",
            "10/1/2020 12:05:00 AM, 1/3/2020 1:00:00 PM",
        ),
        ("PSHost.132450922166201430.4", "PSHost.132451786166201430.4"),
        ("QWORD (0x01d68f69-0x00000002)", "QWORD (0x01d69032-0x2a69c002)"),
        ("2020-13-45", "2020-13-45"),
    ],
)
def test_identities_change_and_the_rest_stays(text, expected):
    assert rewrite(text) == expected


@pytest.mark.parametrize("encoding", ["utf-16-le", "ascii"])
def test_base64_is_rewritten_inside_however_deep(encoding):
    def launcher(server, user):
        return "ps -enc " + encoded(
            f"$s=Decode('{encoded(f'http://{server}/news', encoding)}');$u='{user}'"
        )

    assert rewrite(launcher("10.1.1.5", "OLDCORP")) == launcher("10.20.30.40", "NEWNAME")


@pytest.mark.parametrize("cut", range(8))
def test_base64_that_a_log_cut_is_rewritten_too(cut):
    whole = encoded("some long text before the name oldcorp and some after it")
    new = encoded("some long text before the name newname and some after it")
    assert rewrite(whole[cut:-5]) == new[cut:-5]


def test_base64_without_identities_is_left_alone():
    text = (
        encoded("Get-Process | Sort-Object")
        + " "
        + base64.b64encode(bytes(range(128, 256))).decode()
    )
    assert rewrite(text) == text


def test_a_compressed_payload_becomes_noise_of_the_same_length():
    text = base64.b64encode(zlib.compress(b"MZ" + bytes(range(256)) * 9, wbits=-15)).decode()
    assert rewrite(text) == text[:8] + "A" * (len(text) - 12) + text[-4:]


@pytest.mark.parametrize("encoding", ["utf-16-le", "ascii"])
def test_a_program_loses_only_the_strings_that_hold_an_identity(encoding):
    code = bytes(range(128, 200))
    program = code + b"DOS mode" + code + "http://10.1.1.5/".encode(encoding) + code
    new = base64.b64decode(rewrite(base64.b64encode(program).decode()))
    assert (len(new), new[:150], new[-70:]) == (len(program), program[:150], program[-70:])
    assert b"10.1" not in new.replace(b"\0", b"")
