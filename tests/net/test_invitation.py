"""Reading invitations as people paste them."""

import textwrap
from urllib.parse import quote

import pytest

from game.net.errors import NetworkError
from game.net.invitation import Invitation, read_address, read_invitation

INVITATION = Invitation("192.0.2.7", 19420, "0123456789abcdef" * 2, "fedcba9876543210" * 4)
TEXT = str(INVITATION)


@pytest.mark.parametrize("host", ["192.0.2.7", "2001:db8::1", "::1", "games.example.org", "annas_pc"])
def test_an_invitation_reads_back(host):
    invitation = Invitation(host, 1, INVITATION.token, INVITATION.fingerprint)
    assert read_invitation(str(invitation)) == invitation


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {TEXT}\r\n",
        f"Here it is: {TEXT}. Be quick!",
        f"{TEXT} and be quick",
        f"<{TEXT}>",
        f"“{TEXT}”",
        f'"german": "{TEXT}"}}',
        f"`{TEXT}/`",
        f"[{TEXT}]({TEXT})",
        TEXT.upper(),
        TEXT.replace("/", "\\/"),
        TEXT.replace("/", "/\u200b").replace("abc", "ab\u00adc"),
        "\n> ".join(textwrap.wrap(TEXT, 30)),
        quote(TEXT, safe=""),
    ],
)
def test_what_chat_and_mail_do_to_it_is_forgiven(pasted):
    assert read_invitation(pasted) == INVITATION


def test_one_that_is_cut_off_anywhere_says_so():
    for length in range(len("rattenkrieg://"), len(TEXT)):
        for ending in ("", "…"):
            with pytest.raises(NetworkError, match="cut off"):
                read_invitation(TEXT[:length] + ending)


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("", "not an invitation"),
        ("192.0.2.7:19420", "not an invitation"),
        (TEXT.replace("abcdef", "abcde", 1), "damaged"),
        (TEXT.replace("19420", "99999"), "not a port"),
        (TEXT.replace("192.0.2.7", "192.0.2"), "neither an address"),
        (TEXT.replace("192.0.2.7", "a..b"), "neither an address"),
        (f"{TEXT} {TEXT.replace('0123', '3210')}", "more than one"),
    ],
)
def test_other_mistakes_are_named(pasted, message):
    with pytest.raises(NetworkError, match=message):
        read_invitation(pasted)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" Games.Example.org ", ("games.example.org", None)),
        ("192.0.2.7:5000", ("192.0.2.7", 5000)),
        ("2001:db8::1", ("2001:db8::1", None)),
        ("[2001:db8::1]:5000", ("2001:db8::1", 5000)),
    ],
)
def test_a_public_address_may_have_a_port(typed, expected):
    assert read_address(typed) == expected
