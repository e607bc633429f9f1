"""Replaces a library's function, for the calls that the submission itself makes."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from harness.internals.cpython import get_frame
from harness.worker.tracebacks import is_library


@contextmanager
def intercept(holder: Any, name: str, handle: Callable[..., Any]) -> Iterator[None]:
    """`handle` gets the name, the original function, and then the call's own arguments."""
    original, is_inherited = getattr(holder, name), name not in vars(holder)

    @functools.wraps(original)
    def intercepted(*args: Any, **kwargs: Any) -> Any:
        if is_library(get_frame(1).f_code.co_filename):
            return original(*args, **kwargs)
        return handle(name, original, *args, **kwargs)

    setattr(holder, name, intercepted)
    try:
        yield
    finally:
        delattr(holder, name) if is_inherited else setattr(holder, name, original)
