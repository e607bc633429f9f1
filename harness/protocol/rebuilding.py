"""What a worker imports to unpickle a live object. It is kept apart so that it loads quickly."""

import functools
from collections.abc import Callable
from typing import Any


def identity(thing: object) -> object:
    return thing


def with_cache(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
