"""Reading and writing the small JSON files that a player keeps."""

import json
import os
import re
import secrets
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from game.text import say

DRAFT = ".draft"
LONGEST_NAME = 60

_UNSAFE_IN_A_FILE_NAME = re.compile(
    r'[\x00-\x1f<>:"/\\|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.IGNORECASE
)

# On Windows, a file cannot be replaced or deleted while a virus scanner or an indexer has it open. This waits 1.3 s.
_retry_while_held = retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(multiplier=0.01),
    stop=stop_after_attempt(8),
    reraise=True,
)


class SaveError(Exception):
    """A file cannot be saved or loaded. The message names it and gives the cause."""


class Format(NamedTuple):
    """A kind of JSON file, with its version and its size limit."""

    noun: str
    """`save` or `army`: also the table of its messages."""
    version: int
    megabytes: int

    @property
    def tag(self) -> str:
        return f"rattenkrieg-{self.noun}"

    def error(self, path: Path, why: str, **fields: object) -> SaveError:
        """Return the error for a file that cannot be loaded. `why` is a key of the `saves.why` messages."""
        cause = say(f"saves.why.{why}", noun=say(f"saves.{self.noun}.noun"), **fields)
        return SaveError(say(f"saves.{self.noun}.not_loaded", path=path, cause=cause))

    def is_marked(self, data: bytes) -> bool:
        """Return whether the data names this format near its start."""
        return self.tag.encode() in data[:1000]

    def read(self, path: Path) -> dict[str, Any]:
        """Return the file's parsed JSON, or raise `SaveError`."""
        data = self.read_bytes(path)
        try:
            document = json.loads(data, parse_float=lambda text: plain_number(float(text)))
        except RecursionError:
            raise self.error(path, "too_deep") from None
        except ValueError as error:
            is_ours = self.is_marked(data) or f'{{"format":"{self.tag}'.encode().startswith(data)
            raise self.error(path, "empty" if not data else "cut_off" if is_ours else "foreign") from error
        return self.checked(path, document)

    def checked(self, path: Path, document: object) -> dict[str, Any]:
        """Return the document if it is of this format, in a version that this release reads."""
        if not isinstance(document, dict) or document.get("format") != self.tag:
            raise self.error(path, "foreign")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise self.error(path, "no_version")
        if version > self.version:
            raise self.error(path, "newer", version=version, known=self.version)
        return document

    def write(self, path: Path, text: str, *, private: bool = False) -> None:
        """Write the file atomically, so that one that was there stays whole. Only its owner can read a private one."""
        data = text.encode()
        if len(data) > self.megabytes * 2**20:
            raise _not_saved(path, say("saves.why.too_large", megabytes=self.megabytes))
        with as_save_errors(path):
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise _not_saved(path, say("saves.why.not_a_file"))
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, data, private=private)

    def read_bytes(self, path: Path) -> bytes:
        """Return the file's contents, unless it is too large or is no ordinary file."""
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
    """Return `2.0` as `2`, since tools that tidy JSON turn either into the other."""
    return int(number) if number % 1 == 0 else number


def names_in(folder: Path) -> list[str]:
    """Return the names in a folder, less the `._` files that macOS adds to copies. A missing folder has none."""
    try:
        return [name for name in os.listdir(folder) if not name.startswith("._")]  # noqa: PTH208 (far quicker)
    except OSError:
        return []


def listing(folder: Path, suffix: str) -> list[Path]:
    """Return the files in a folder that have this suffix, in either case."""
    return [folder / name for name in names_in(folder) if name.lower().endswith(suffix)]


def delete(path: Path) -> None:
    try:
        _unlink(path)
    except OSError as error:
        raise SaveError(say("saves.not_deleted", path=path, cause=_cause(error))) from error


def file_stem(name: str) -> str:
    """Return a file name that every system allows, for any name that a player types. `typed_name` reverses it."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise SaveError(say("saves.bad_name", most=LONGEST_NAME))
    return _UNSAFE_IN_A_FILE_NAME.sub(lambda found: f"%{ord(found[0]):02X}", name)


def typed_name(path: Path) -> str:
    """Return the name that the player gave a file."""
    return unquote(path.stem)


def write_atomically(target: Path, data: bytes, *, private: bool = False) -> None:
    """Write a draft, and rename it to the target once it is on the disk."""
    draft = target.with_name(f".{secrets.token_hex(8)}{DRAFT}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


@_retry_while_held
def replace(source: Path, target: Path) -> None:
    """Rename a file, over the target if there is one."""
    source.replace(target)


@_retry_while_held
def _unlink(path: Path) -> None:
    path.unlink(missing_ok=True)


@contextmanager
def as_save_errors(path: Path) -> Iterator[None]:
    """Turn the system's errors into a `SaveError` that says that `path` was not saved."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise _not_saved(path, say("saves.why.system", cause=_cause(error))) from error


def _not_saved(path: Path, cause: str) -> SaveError:
    return SaveError(say("saves.not_saved", path=path, cause=cause))


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
