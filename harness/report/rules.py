"""The rules on a problem's page, in Markdown. They follow from its spec."""

from collections.abc import Iterable, Iterator

from harness.internals.triton import INSTALL
from harness.report.efficiency import list_efficiency_rules
from harness.report.inputs import describe_constraint, list_arguments, read_comments
from harness.spec import model
from harness.spec.domains import as_list
from harness.spec.signature import list_assigned, names_in, parse_signatures, split_steps

FREEDOMS = {
    "sign": "the sign of each row",
    "permutation": "the order of its rows",
    "relabelling": "the names of its labels",
}
KERNEL_RULES = (
    "The result must be computed by your Triton kernels; you may launch several. torch may "
    "allocate, copy, cast, pad, slice and transpose. It may not compute on the inputs or on a "
    "kernel's output, even to scale them or to look elements up by them.",
    "A kernel must stay within its tensors. No program may read or change what another writes in "
    "the same launch, except through atomics.",
    "Every element of the result must be given a value; one left from `torch.zeros` has one. The "
    "result may have any strides. A lane that a load masks holds `other`, or 0 if there is none.",
    f"You need Linux and Triton (`{INSTALL}`), but no GPU. Without one, kernels run in Triton's "
    "interpreter, where each program and each turn of a loop takes about a millisecond. So work on "
    "blocks, and not on single elements. Autotuning, heuristics and tensor descriptors all work.",
)


def list_rules(spec: model.Spec) -> Iterator[str]:
    groups = [group for group in spec.groups.values() if not group.hidden]
    yield from map(describe_constraint, spec.constraints)
    if spec.kind == "autograd":
        entry = parse_signatures(spec.signature)[0]
        arguments = ", ".join(entry.parameters)
        yield (
            f"`{entry.name}` is a subclass of `torch.autograd.Function`, with the static methods "
            f"`forward(ctx, {arguments})` and `backward(ctx, grad_output)`. It is called as "
            f"`{entry.name}.apply({arguments})`."
        )
    if holders := dict.fromkeys(holder for group in groups for holder in group.gradients):
        yield f"Gradients are compared, with respect to {_quote_names(holders)}."
    for code, rule in spec.compare.items():
        ways = " and ".join(FREEDOMS[each] for each in as_list(rule.up_to))
        how = f"up to {ways}" if ways else f"through {_quote_names(as_list(rule.by))}"
        where = _find_assignment(code, spec, groups)
        yield f"{where}`{code}` has more than one right value. It is compared {how}."
    for name, condition in dict.fromkeys(pair for g in groups for pair in g.targets.items()):
        yield f"Target “{name}”: {read_comments(condition) or f'`{condition.strip()}`.'}"
    if spec.forbids:
        wildcard = " A `*` stands for any characters." * any("*" in ban for ban in spec.forbids)
        yield f"Forbidden, as function, method or module: {_quote_names(spec.forbids)}.{wildcard}"
    yield from list_efficiency_rules(spec)
    yield from KERNEL_RULES if spec.language == "triton" else ()
    yield from _describe_arrays(spec)
    if spec.builds_on:
        yield (
            f"This builds on {_quote_names(spec.builds_on)}. No earlier part is in scope by "
            "itself: define those that you use in this file, or import them from your own. If "
            "your answer there is wrong, the staff's takes its place here, so that a mistake "
            "counts once."
        )
    if spec.limits.processes:
        yield (
            f"It may start {spec.limits.processes} processes, which share the limits below. "
            "A `Pool()` of the default size takes half of them."
        )
    if spec.data:
        yield f"These files can be read: {_quote_names(spec.data)}."
    if spec.provided:
        yield f"The course's copies replace yours of {_quote_names(spec.provided)}."
    yield f"Each case may take {spec.limits.seconds:g} s and {spec.limits.memory_mb} MB."


def _find_assignment(code: str, spec: model.Spec, groups: list[model.Group]) -> str:
    """Words that say which step gives the names in `code` their values, if one does."""
    blocks = [spec.setup, spec.steps, *(each for g in groups for each in (g.setup, g.steps))]
    steps = (step for block in blocks if block for step in split_steps(block))
    return next((f"After `{s}`, " for s in steps if list_assigned(s) & {*names_in(code)}), "")


def _describe_arrays(spec: model.Spec) -> Iterator[str]:
    domains = spec.arguments.values()
    arrays = [each for each in domains if isinstance(each, model.ArrayOf)]
    may_be_array = spec.arrays != "none" and any(isinstance(d, model.Custom) for d in domains)
    if arrays or may_be_array:
        # One that the page does not list reaches the entry inside another, as a parameter does.
        changes = [name for name in list_arguments(spec) if name in spec.changes] or spec.changes
        but = f", except {_quote_names(changes)}" if changes else ""
        array = "An array" if spec.arrays == "numpy" else "A tensor"
        corner = f" {array} need not be contiguous: it may be the leading corner of a larger one."
        yield f"Inputs must be left unchanged{but}." + corner * any(
            not a.contiguous for a in arrays
        )


def _quote_names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
