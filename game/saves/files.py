"""Reading and writing the small JSON files that a player keeps."""

import json
import os
import re
import secrets
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from game.saves.errors import SaveError
from game.text import say

DRAFT = ".draft"
LONGEST_NAME = 60

_UNSAFE_IN_A_FILE_NAME = re.compile(
    r'[\x00-\x1f<>:"/\\|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE
)


class Format(NamedTuple):
    noun: str
    """`save` or `army`: also the table of its messages."""
    version: int
    megabytes: int

    @property
    def tag(self) -> str:
        return f"rattenkrieg-{self.noun}"

    def error(self, path: Path, why: str, **fields: object) -> SaveError:
        cause = say(f"saves.why.{why}", noun=say(f"saves.{self.noun}.noun"), **fields)
        return SaveError(say(f"saves.{self.noun}.not_loaded", path=path, cause=cause))

    def is_marked(self, data: bytes) -> bool:
        return self.tag.encode() in data[:1000]

    def read(self, path: Path) -> dict[str, Any]:
        data = self._bytes(path)
        try:
            document = json.loads(data, parse_float=lambda text: plain_number(float(text)))
        except RecursionError:
            raise self.error(path, "too_deep") from None
        except ValueError as error:
            is_ours = self.is_marked(data) or f'{{"format":"{self.tag}'.encode().startswith(data)
            raise self.error(path, "empty" if not data else "cut_off" if is_ours else "foreign") from error
        if not isinstance(document, dict) or document.get("format") != self.tag:
            raise self.error(path, "foreign")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise self.error(path, "no_version")
        if version > self.version:
            raise self.error(path, "newer", version=version, known=self.version)
        return document

    def write(self, path: Path, text: str) -> None:
        """All of it or none: whatever happens, a file that was there stays whole until the new one is."""
        data = text.encode()
        if len(data) > self.megabytes * 2**20:
            raise _not_saved(path, say("saves.why.too_large", megabytes=self.megabytes))
        with _reporting(path):
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise _not_saved(path, say("saves.why.not_a_file"))
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, data)

    def _bytes(self, path: Path) -> bytes:
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise self.error(path, "not_a_file")
            if status.st_size > self.megabytes * 2**20:
                raise self.error(path, "too_large", megabytes=self.megabytes)
            return path.read_bytes()
        except FileNotFoundError:
            raise self.error(path, "missing") from None
        except (OSError, ValueError) as error:
            raise self.error(path, "system", cause=_cause(error)) from error


def plain_number(number: float) -> float:
    """`2.0` as `2`, since tools that tidy JSON turn either into the other."""
    return int(number) if number % 1 == 0 else number


def listing(folder: Path, suffix: str) -> dict[Path, float]:
    """When each such file was written. A folder that is missing has none, and a file may vanish meanwhile."""
    times = {}
    with suppress(OSError):
        for path in folder.glob(f"*{suffix}"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime
    return times


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(say("saves.not_deleted", path=path, cause=_cause(error))) from error


def file_stem(name: str) -> str:
    """For any name that a player types, one that every system allows. `typed_name` gives the name back."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise SaveError(say("saves.bad_name", most=LONGEST_NAME))
    return _UNSAFE_IN_A_FILE_NAME.sub(lambda found: f"%{ord(found[0]):02X}", name)


def typed_name(path: Path) -> str:
    return unquote(path.stem)


def write_whole(target: Path, data: bytes) -> None:
    """Under another name, which takes the target's place once it is on the disk."""
    draft = target.with_name(f".{secrets.token_hex(8)}{DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise _not_saved(path, say("saves.why.system", cause=_cause(error))) from error


def _not_saved(path: Path, cause: str) -> SaveError:
    return SaveError(say("saves.not_saved", path=path, cause=cause))


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
