"""Finds where one trace of a submission first leaves the right solutions'.

A tensor is confirmed if right solutions hold its values. A sound route of the learner's own rejoins
a right one later, so only a tensor with no confirmed descendant is in doubt.
"""

from harness.feedback import reasons
from harness.feedback.reasons import Departure
from harness.feedback.traced_values import RightValues, Tensor, list_ancestors, name_operation

MAX_ROOTS = 8


def find_wrong_value(result: Tensor, right: RightValues) -> Departure | None:
    feeding = list_ancestors([result])
    if any(tensor.node.random for tensor in feeding):
        return None
    not_finite = reasons.explain_not_finite(feeding, right)
    # A division by 0 mostly has an earlier cause, which is looked for first.
    if not_finite and not_finite.reason != reasons.NOT_FINITE["div"]:
        return not_finite
    held = {tensor: right.hold(tensor) for tensor in feeding}
    cleared = _find_cleared(feeding, held, right)
    uncleared = [tensor for tensor in feeding if tensor.node.frame and tensor not in cleared]
    roots = _find_roots(uncleared, held)
    # One maximum for all the slices cancels out again, unless it leads to NaN.
    astray = (tensor for tensor in uncleared if reasons.has_wrong_axis(tensor, right))
    if result.is_finite and any(tensor.node.axis == 0 for tensor in astray):
        later = (t for t in uncleared if t.node.axis and reasons.has_wrong_axis(t, right, False))
        if found := next(map(reasons.blame_axis, later), None):
            return found
    explained = (reasons.explain_first_wrong(root, right) for root in roots[:MAX_ROOTS])
    if roots:
        return next(filter(None, explained), Departure(roots[0].node.frame, reasons.LEAVES))
    if found := not_finite or reasons.explain_right_values(feeding, right):
        return found
    lines = {tensor.node.frame for tensor in uncleared if not (held[tensor] and tensor.is_copy)}
    return Departure(result.node.frame, reasons.LEAVES) if lines == {result.node.frame} else None


def find_wrong_shape(result: Tensor) -> Departure:
    """For right values in the wrong shape: the last line that changed the shape."""
    while same := [each for each in result.parents if each.numbers.shape == result.numbers.shape]:
        result = same[-1]
    return Departure(result.node.frame, reasons.SHAPE)


def find_unstored(tensors: list[Tensor], target: Tensor) -> Departure | None:
    """For an input that should have been updated, and was not: where its new value was made."""
    made = (each for each in tensors if each.node.frame and not each.is_copy)
    found = next((each for each in made if each.equals(target)), None)
    return Departure(found.node.frame, reasons.UNSTORED) if found else None


def find_cut(result: Tensor, right: RightValues) -> Departure | None:
    """For right values with wrong gradients: the one line that leaves autograd's graph."""
    cuts = {
        tensor.node.frame
        for tensor in list_ancestors([result])
        if tensor.node.frame
        and not (tensor.node.requires_grad or tensor.is_plain)
        and any(parent.node.requires_grad for parent in tensor.parents)
        and all(alike.node.requires_grad for alike in right.list_alike(tensor))
    }
    return Departure(cuts.pop(), reasons.CUT) if len(cuts) == 1 else None


def _find_roots(uncleared: list[Tensor], held: dict[Tensor, bool | None]) -> list[Tensor]:
    """The tensors in doubt that are made from none in doubt."""
    doubtful: set[Tensor] = set()
    for tensor in uncleared:
        # Sound code may negate or move a value first, and use it later.
        computes = not (tensor.is_copy or name_operation(tensor) == "neg")
        if held[tensor] is False and (computes or not doubtful.isdisjoint(tensor.parents)):
            doubtful.add(tensor)
    return [each for each in uncleared if each in doubtful and doubtful.isdisjoint(each.parents)]


def _find_cleared(
    feeding: list[Tensor], held: dict[Tensor, bool | None], right: RightValues
) -> set[Tensor]:
    """The tensors that lead to right values, and so are sound.

    One descendant with all of a right tensor's values is enough. One with only a part of them may
    have hidden the error, so it counts only if every other use of the tensor is sound too.
    """
    computed = [tensor for tensor in feeding if held[tensor] and not tensor.is_copy]
    cleared = set(list_ancestors([tensor for tensor in computed if right.list_alike(tensor)]))
    cleared.update(computed)
    misused = {feeding[-1]}
    for tensor in reversed(feeding):
        if tensor in misused and tensor not in cleared:
            misused.update(tensor.parents)
        else:
            cleared.add(tensor)
    return cleared
