"""Faults in what a spec says of answers that are not unique: `compare`, and a group's `targets`."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from harness.spec import model
from harness.spec.conform import suggest
from harness.spec.document import Keys, SpecFault
from harness.spec.domains import as_list
from harness.spec.signature import list_shown, names_in, split_steps

# Takes an expression, its place, and the names that it may use beside the inputs.
CheckExpression = Callable[[str, Keys, Collection[str]], Iterator[SpecFault]]


def check_answers(spec: model.Spec, check_expression: CheckExpression) -> Iterator[SpecFault]:
    steps = {name: _list_steps(group.steps or spec.steps) for name, group in spec.groups.items()}
    known = list(dict.fromkeys(step for each in steps.values() for step in each))
    shown = {name for step in known for name in list_shown(step)}
    for code, rule in spec.compare.items():
        keys, up_to = ("compare", code), as_list(rule.up_to)
        step = "\n".join(_list_steps(code))
        if step not in known:
            yield keys, f"no line of `steps` is this expression; {suggest(code, known)}"
        elif bool(up_to) == bool(rule.by):
            yield keys, "give either `up_to` or `by`"
        elif rule.by and not list_shown(step):
            yield keys, "`by` needs names for the result; assign it, and show it as `Q, R`"
        elif "relabelling" in up_to and up_to[1:]:
            yield (*keys, "up_to"), "`relabelling` stands alone"
        for expression in as_list(rule.by):
            yield from check_expression(expression, (*keys, "by"), shown)
    for name, group in spec.groups.items():
        keys = ("groups", name)
        if group.targets and (group.check != model.TARGETS or group.raises or group.gradients):
            yield keys, "a group with `targets` takes no `check`, `raises` or `gradients`"
        shown = {each for step in steps[name] for each in list_shown(step)}
        for title, condition in group.targets.items():
            place = (*keys, "targets", title)
            faults = list(check_expression(condition, place, shown))
            if not faults and shown.isdisjoint(names_in(condition)):
                faults = [(place, "it uses no result; show one by name, on a line of `steps`")]
            yield from faults


def _list_steps(code: str | None) -> list[str]:
    with suppress(SyntaxError, RecursionError, MemoryError):  # reported in its own place
        return split_steps(code or "")
    return []
