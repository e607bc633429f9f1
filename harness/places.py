"""Where the harness keeps things."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def bundled(folder: str) -> Path:
    """`problems`, `reference` or `templates`: inside a wheel's package, beside a checkout's."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def cache_folder() -> Path:
    if moved := os.environ.get("HARNESS_CACHE"):
        return Path(moved).resolve()
    import platformdirs

    return platformdirs.user_cache_path("harness-grader")


def write_atomically(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Leave the old file or the new one, never a part of either."""
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
