"""The course secret, from which the official cases and each student's variants follow."""

import hmac
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from harness.errors import UsageError

FILE_NAME = "course.secret"
MIN_LENGTH = 16


def default_file() -> Path:
    """Where the secret is kept without an assignment file. Losing it changes the cases."""
    if moved := os.environ.get("HARNESS_SECRET_FILE"):
        return Path(moved)
    import platformdirs

    return platformdirs.user_data_path("harness-grader") / FILE_NAME


def make_if_missing(path: Path) -> bool:
    """Write a new secret unless the file exists. Returns whether one was written."""
    if path.exists():
        if any((folder / ".git").exists() for folder in path.absolute().parents):
            hide_from_git(path)
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{secrets.token_hex(32)}\n")
    except FileExistsError:  # another command was quicker
        return False
    except OSError as error:
        raise UsageError(f"cannot make the course secret {path}: {error.strerror}") from None
    hide_from_git(path)
    return True


def hide_from_git(path: Path) -> None:
    """List it in the `.gitignore` beside it, since a course's repository is often public."""
    rule = b"/" + re.sub(rb"[\\*?\[ ]", rb"\\\g<0>", os.fsencode(path.name))
    with suppress(OSError), path.with_name(".gitignore").open("a+b") as file:  # may be read-only
        file.seek(0)
        if rule not in (rules := file.read()).splitlines():
            file.write(b"\n" * (rules[-1:] not in b"\n") + rule + b"\n")


def read_secret(path: Path) -> str:
    try:
        secret = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise UsageError(f"cannot read the course secret {path}: {error}") from None
    if len(secret) < MIN_LENGTH:
        raise UsageError(
            f"{path} holds under {MIN_LENGTH} characters, which could be guessed; "
            "restore the secret, or delete the file to get a new one"
        )
    return secret


def derive_seed(secret: str) -> int:
    """The official seed. It does not reveal the secret, and is too long to guess from the cases."""
    return int.from_bytes(hmac.digest(secret.encode(), b"official cases", "sha256")[:16])


def identify(secret: str) -> str:
    """A label that tells two secrets apart, and gives away neither."""
    return hmac.digest(secret.encode(), b"label", "sha256")[:8].hex()
