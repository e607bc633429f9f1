"""The course secret, from which the official cases and each student's variants follow."""

import hmac
import os
import secrets
from pathlib import Path

from harness.errors import UsageError

FILE_NAME = "course.secret"
LEAST_LENGTH = 16


def default_file() -> Path:
    """For a course without an assignment file. It is no cache: losing it changes the cases."""
    if moved := os.environ.get("HARNESS_SECRET_FILE"):
        return Path(moved)
    import platformdirs

    return platformdirs.user_data_path("harness-grader") / FILE_NAME


def make_if_missing(path: Path) -> bool:
    """Whether it was made just now."""
    if path.exists():
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{secrets.token_hex(32)}\n")
    except FileExistsError:  # another command was quicker
        return False
    except OSError as error:
        raise UsageError(f"cannot make the course secret {path}: {error.strerror}") from None
    return True


def read_secret(path: Path) -> str:
    try:
        secret = path.read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise UsageError(f"cannot read the course secret {path}: {error}") from None
    if len(secret) < LEAST_LENGTH:
        raise UsageError(
            f"{path} holds under {LEAST_LENGTH} characters, which could be guessed; "
            "restore the secret, or delete the file to get a new one"
        )
    return secret


def seed_of(secret: str) -> int:
    """One-way, and too long to search for from the cases that feedback shows."""
    return int.from_bytes(hmac.digest(secret.encode(), b"official cases", "sha256")[:16])
