"""Messages to JSON text and back. What is read is checked as strictly as a file."""

import json
from functools import cache
from typing import Any, get_args

from cattrs import Converter
from cattrs.strategies import configure_tagged_union

from game.protocol.messages import Command, HostMessage, Request
from game.serialization import converter

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), allow_nan=False)


class BadMessage(Exception):
    """Text is not a message of the protocol. It says why, for a developer."""


def encode(message: object) -> str:
    """Return a message as JSON. Its keys are sorted, so that their order can tell nothing."""
    return _ENCODER.encode({"type": type(message).__name__, **_converter().unstructure(message)})


def decode(text: str | bytes, expected: Any) -> Any:
    """Return a message of the expected type, or of one in a union of types. Raise `BadMessage` for anything else."""
    kinds = {kind.__name__: kind for kind in get_args(expected) or (expected,)}
    try:
        data = json.loads(text)
        return _converter().structure(data, kinds[data.pop("type")])
    except Exception as error:
        # A stranger's data can be wrong in any way at all.
        raise BadMessage(f"{type(error).__name__}: {error}"[:200]) from error


def decode_request(text: str | bytes) -> Request:
    request: Request = decode(text, Request)
    return request


def decode_host_message(text: str | bytes) -> HostMessage:
    message: HostMessage = decode(text, HostMessage)
    return message


@cache
def _converter() -> Converter:
    with_commands = converter().copy()
    configure_tagged_union(Command, with_commands, tag_name="type")
    return with_commands
