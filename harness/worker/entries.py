"""Finds a problem's entries among the names that a submission or a reference has defined."""

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from harness.protocol.messages import RunError

BASES = {
    "module": (torch.nn.Module, "torch.nn.Module"),
    "autograd": (torch.autograd.Function, "torch.autograd.Function"),
}


def bind_entries(scope: Mapping[str, Any], entries: Sequence[str], chosen: str) -> dict[str, Any]:
    """The entries that are defined, by the names that the steps use.

    The definition `chosen` stands for the first entry. If there are several, it may instead be a
    class that holds some of them.
    """
    found = {name: scope[name] for name in entries if name in scope}
    if chosen == entries[0] or chosen not in scope:
        return found
    members = getattr(scope[chosen], "__dict__", {}) if entries[1:] else {}
    held = {name: getattr(scope[chosen], name) for name in entries if name in members}
    return found | (held or {entries[0]: scope[chosen]})


def check_entries(scope: Mapping[str, Any], names: Sequence[str], kind: str) -> RunError | None:
    """An absent entry fails only the cases that use it, so long as there is another."""
    name = names[0]
    if name not in scope:
        if any(other in scope for other in names):
            return None
        close = difflib.get_close_matches(name, [str(key) for key in scope], 1)
        hint = f"; the nearest name is `{close[0][:100]}`" if close else ""
        return RunError("missing", f"does not define `{name}` when it is imported{hint}")
    entry = scope[name]
    if not callable(entry):
        wanted = "class" if kind == "autograd" else kind
        return RunError("missing", f"leaves `{name}` as a {type(entry).__name__}, not a {wanted}")
    base, base_name = BASES.get(kind, (object, ""))
    if isinstance(entry, type) and not issubclass(entry, base):
        return RunError("raised", f"`{name}` must be a subclass of {base_name}", ["TypeError"])
    return None
