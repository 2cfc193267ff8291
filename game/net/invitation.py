"""The line of text that admits a guest and proves the host: `rattenkrieg://HOST:PORT/TOKEN/FINGERPRINT`."""

import re
import secrets
import unicodedata
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import unquote

from game.net.errors import NetworkError
from game.text import say

TOKEN_DIGITS = 32
FINGERPRINT_DIGITS = 64
"""Both are hexadecimal, which no chat program takes for markup, and which survives a change of case."""
_LONGEST_PASTE = 10_000

_SCHEME = "rattenkrieg://"
_ADDRESS = r"(?P<host>\[[0-9a-f:.]+\]|[a-z0-9_.-]+):(?P<port>[0-9]{1,5})/"
_WHOLE = re.compile(
    rf"{_ADDRESS}(?P<token>[0-9a-f]{{{TOKEN_DIGITS}}})/(?P<fingerprint>[0-9a-f]{{{FINGERPRINT_DIGITS}}})"
)
_BEGINNING = re.compile(rf"[^/]*(/([0-9a-f]{{{TOKEN_DIGITS}}}/)?[0-9a-f]*)?[^0-9a-z/]*")
_HOST_NAME = re.compile(r"(?=.{1,253}$)([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")


@dataclass(frozen=True)
class Invitation:
    """Where a host is, the token for one of its seats, and the SHA-256 of its certificate."""

    host: str
    port: int
    token: str = field(repr=False)
    fingerprint: str

    @property
    def address(self) -> str:
        return with_port(self.host, self.port)

    def __str__(self) -> str:
        return f"{_SCHEME}{self.address}/{self.token}/{self.fingerprint}"


def new_token() -> str:
    return secrets.token_hex(TOKEN_DIGITS // 2)


def is_token(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{TOKEN_DIGITS}}}", text) is not None


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def read_invitation(pasted: str) -> Invitation:
    """Return the invitation in pasted text, whatever surrounds it and however it was wrapped. Raise `NetworkError`."""
    text = unquote(unicodedata.normalize("NFKC", pasted[:_LONGEST_PASTE])).casefold()
    # Mail quotes a wrapped line with ">", and Markdown escapes with a backslash.
    text = "".join(letter for letter in text if letter.isprintable() and letter not in " >\\")
    candidates = text.split(_SCHEME)[1:]
    if not candidates:
        raise NetworkError(say("net.invitation.none"))
    found = {_invitation(match) for match in map(_WHOLE.match, candidates) if match}
    if len(found) > 1:
        raise NetworkError(say("net.invitation.several"))
    if not found:
        raise NetworkError(say(f"net.invitation.{'cut_off' if _BEGINNING.fullmatch(candidates[0]) else 'damaged'}"))
    return found.pop()


def read_host(typed: str) -> str:
    """Return an IP address or a machine's name as an invitation spells it. Raise `NetworkError` for anything else."""
    host = typed.strip().casefold().removeprefix("[").removesuffix("]")
    try:
        if "%" not in host:
            return str(ip_address(host))
    except ValueError:
        if _HOST_NAME.fullmatch(host) and not host.replace(".", "").isdigit():
            return host
    raise NetworkError(say("net.invitation.bad_address", address=typed))


def read_address(typed: str) -> tuple[str, int | None]:
    """Return the host and the port in `HOST`, `HOST:PORT` or `[IPV6]:PORT`."""
    if found := re.fullmatch(r"(\[.*\]|[^:]*):([0-9]{1,9})", typed.strip()):
        return read_host(found[1]), _port(found[2])
    return read_host(typed), None


def _invitation(match: re.Match[str]) -> Invitation:
    return Invitation(read_host(match["host"]), _port(match["port"]), match["token"], match["fingerprint"])


def _port(digits: str) -> int:
    if not 0 < int(digits) < 2**16:
        raise NetworkError(say("net.invitation.bad_port", port=digits))
    return int(digits)
