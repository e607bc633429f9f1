"""What a problem's page says of its efficiency groups, in Markdown."""

from collections.abc import Iterator

from harness.oracle.cost_limit import LOOPS_PER_ELEMENT, MIN_LOOPS
from harness.report.inputs import join_words
from harness.spec import model
from harness.spec.domains import resolve_domains

COUNTS = {
    "loops": "the length of the longest Python loop",
    "lines": "the number of lines of Python that run",
    "operations": "the number of operations on arrays",
    "arithmetic": "the amount of arithmetic",
    "memory": "the most memory that arrays hold at once",
}
MEANINGS = {
    "loops": (
        "A loop's length is how often any one line runs, so nested loops multiply. Comprehensions, "
        "recursion, `map`, Python's `sum`, `np.vectorize` and `apply_along_axis` are loops too, "
        "and `tolist` is one over every element. `torch.vmap` is not."
    ),
    "arithmetic": (
        "An operation's arithmetic is the number of elements that it passes over. For a product, "
        "a convolution or pooling, it is the number of terms in all of its sums."
    ),
    "memory": (
        "Memory counts results and temporaries, even those inside `einsum` or `vmap`. It does not "
        "count inputs, views or sparse tensors."
    ),
}
IN_GENERAL = (
    "Efficiency is counted, not timed, and only a right answer earns it. While it is counted, a "
    f"loop that goes past both {MIN_LOOPS:,} passes and {LOOPS_PER_ELEMENT} times the longest axis "
    "may be stopped, which loses the group."
)
LEEWAY = " Constant factors do not matter, and a count may overshoot its stated growth by 2 times."


def list_efficiency_rules(spec: model.Spec) -> Iterator[str]:
    limits = []
    for name, group in spec.groups.items():
        if group.efficiency and not group.hidden:
            limits.append(group.efficiency)
            rule = _describe(group.efficiency, resolve_domains(spec, group))
            yield f"In the group “{name}”, {rule}"
    yield from (note for count, note in MEANINGS.items() if any(e.count == count for e in limits))
    if limits:
        yield IN_GENERAL + LEEWAY * any(each.growth for each in limits)


def _describe(efficiency: model.Efficiency, domains: dict[str, model.Domain]) -> str:
    count = COUNTS[efficiency.count]
    if efficiency.factor:
        return f"{count} may be at most {efficiency.factor:g} times the reference's."
    ranges = {n: each for n in efficiency.growth if isinstance(each := domains[n], model.Integer)}
    sizes = [f"`{name}` from {each.min} to {each.max}" for name, each in ranges.items()]
    order = f"`{efficiency.like}`" if efficiency.like else "the reference's"
    growth = "must not grow" if efficiency.like == 1 else f"may grow no faster than {order}"
    return (
        f"two cases take {join_words(sizes, 'and')}, and keep all other sizes and options fixed. "
        f"Between them, {count} {growth}.{_describe_blocks(efficiency.count, ranges)}"
    )


def _describe_blocks(count: str, ranges: dict[str, model.Integer]) -> str:
    """What an answer that works a block at a time can rely on."""
    tops = [each.max for each in ranges.values() if isinstance(each.max, int)]
    if count == "loops" and len(tops) == len(ranges):
        return f" Even so, any loop of up to {min(tops) // 2} passes is fine, as over blocks."
    if count == "memory":
        lengths = [f"{each.min} along `{name}`" for name, each in ranges.items()]
        return (
            " A temporary with one more axis is fine in blocks of a fixed length, of up to "
            f"{join_words(lengths, 'or')}."
        )
    return ""
