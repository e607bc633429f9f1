"""What the harness needs of Triton beyond its documented interface.

This module does not import Triton, so the host can use it too. The others in this package do.
"""

import importlib
import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

OLDEST = (3, 6)
REQUIREMENT = f"triton>={OLDEST[0]}.{OLDEST[1]}"
INSTALL = f'pip install "{REQUIREMENT}"'


def is_installed() -> bool:
    return find_spec("triton") is not None


def explain_absence() -> str:
    if sys.platform == "linux":
        return f"it is not installed; get it with: {INSTALL}"
    return "it is made for Linux alone; use WSL2, or Colab with `harness start --notebook`"


def reduce_kernel(thing: object) -> tuple[Callable[..., Any], tuple[Any, ...]] | None:
    """How to pickle what `triton.jit` returns, which holds locks and compiled code. Else None."""
    if not type(thing).__module__.startswith(("triton.runtime.jit", "triton.runtime.interpreter")):
        return None
    if not (function := getattr(thing, "fn", None)):
        return None
    if function.__module__.startswith("triton."):
        return _import_name, (function.__module__, function.__name__)
    is_constexpr = type(thing).__name__ == "ConstexprFunction"
    return _decorate, ("constexpr_function" if is_constexpr else "jit", function)


def _import_name(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


def _decorate(decorator: str, function: Callable[..., Any]) -> Any:
    return _import_name("triton", decorator)(function)
