"""Reports to the logger named `harness`."""

import sys
from typing import Literal


def log(level: Literal["debug", "info", "warning"], message: str, *arguments: object) -> None:
    """Nothing can be listening until `logging` is imported, which would slow every command."""
    if logging := sys.modules.get("logging"):
        getattr(logging.getLogger("harness"), level)(message, *arguments, stacklevel=2)
