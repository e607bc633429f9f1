"""Says how a traced tensor came to be wrong: a factor, an axis, a mask, a missing step, log(0)."""

from typing import NamedTuple

import numpy as np

from harness.feedback.traced_values import RightValues, Tensor, list_ancestors, name_operation
from harness.protocol.messages import Frame
from harness.protocol.trace import PYTHON

LEAVES = (
    "The values first differ from every right solution's here. The fault is on this line, or in "
    "something that it is the first to use."
)
MISSING_STEP = (
    "What this line uses is right, but too early: right solutions take it a step further first."
)
LAST_STEP = "Everything is right up to here, but this is not yet the result: a step is missing."
ARRANGEMENT = "The values here are right, but they are in the wrong places."
SELECTION = "The values that go into this line are right, but it keeps or masks the wrong ones."
SHAPE = "The values are right, but this line leaves them in the wrong shape."
UNSTORED = "This line works out the right values, but the caller's tensor never gets them."
ALL_AXES = "This line reduces the whole tensor, where it should work along one axis."
ALL_MASKED = "This line masks every element of some row, so the softmax there is NaN."
EMPTY_LOOP = "This loop never runs in the failing call: what it goes over is empty, or used up."
AXIS = "This line works along the wrong axis."
CUT = "This line cuts the graph, so no gradient flows back through it."
NOT_FINITE = {
    "log": "This line takes the log of 0 or less. A tiny value may have underflowed to 0.",
    "exp": "This line overflows: `exp` gives infinity.",
    "div": "This line divides by 0, or infinity by infinity.",
    "sqrt": "This line takes the square root of a negative number.",
}


class Departure(NamedTuple):
    frame: Frame | None
    reason: str
    factor: float | None = None  # of the line's values to a right solution's


def explain_not_finite(feeding: list[Tensor], right: RightValues) -> Departure | None:
    """Follows the last tensor's NaN or infinity back to its source. A mask's -inf is meant."""
    sources: dict[Tensor, Tensor] = {}
    for tensor in (tensor for tensor in feeding if not tensor.is_finite):
        if inherited := [sources[parent] for parent in tensor.parents if parent in sources]:
            sources[tensor] = inherited[0]
        elif name_operation(tensor) == "log" or not (tensor.numbers < np.inf).all():
            sources[tensor] = tensor
    if not (source := sources.get(feeding[-1])):
        return None
    operation, before = name_operation(source), list_ancestors([source])
    masks = [each for each in before[:-1] if each.node.frame and not each.is_finite]
    if operation == "softmax" and masks:
        return Departure(masks[0].node.frame, ALL_MASKED)
    if operation == "div" and any(name_operation(each) == "exp" for each in before):
        # The exponentials have all underflowed, so what was subtracted from them is at fault.
        shifts = (each for each in before if has_wrong_axis(each, right))
        return next(map(blame_axis, shifts), None)
    return Departure(source.node.frame, NOT_FINITE[operation]) if operation in NOT_FINITE else None


def explain_right_values(feeding: list[Tensor], right: RightValues) -> Departure | None:
    """No value is one that the right solutions lack, and yet the result is wrong."""
    result, own = feeding[-1], [tensor for tensor in feeding if tensor.node.frame]
    if not own:
        return None
    if found := _find_misplaced(result, right):
        return found
    alike = right.list_alike(result)
    if any(each in right.results for each in alike):
        placed = [t for t in feeding if any(map(t.equals_transposed, right.list_alike(t)))]
        earlier = set(list_ancestors(placed))
        found_here = (_find_misplaced(tensor, right) for tensor in own if tensor not in earlier)
        return next(filter(None, found_here), None) or _blame_copy(own[-1])
    if any(not each.node.frame for each in alike):  # it is an input: a mask may keep too little
        return next(filter(None, (_find_misplaced(tensor, right) for tensor in own)), None)
    place = (own[-1].node.frame, own[-1].node.operation)
    in_loop = sum((each.node.frame, each.node.operation) == place for each in own) > 1
    if not alike or (in_loop and own[-1].node.overwrites):  # a loop may just have skipped a turn
        return None
    return Departure(own[-1].node.caller, LAST_STEP)


def _blame_copy(tensor: Tensor) -> Departure | None:
    return Departure(tensor.node.frame, ARRANGEMENT) if tensor.is_copy else None


def explain_first_wrong(root: Tensor, right: RightValues) -> Departure | None:
    """How a tensor that is made from right values comes to be wrong, if that can be seen."""
    if root.node.operation == PYTHON:  # nothing is known of how it was made
        return None
    operands = [parent for parent in root.parents if not parent.is_plain]
    peers = right.by_operation[name_operation(root)]
    for operand in operands:
        if found := _find_misplaced(operand, right):
            return found
    # A maximum along the wrong axis holds only right values, so it is seen one step late.
    for tensor in (*(each for each in operands if not right.list_alike(each)), root):
        if has_wrong_axis(tensor, right):
            return blame_axis(tensor)
    for tensor in reversed(right.tensors):
        if factor := root.find_factor(tensor):
            return Departure(root.node.frame, "", factor)
    for peer in peers:
        if peer.numbers.shape != root.numbers.shape:
            continue
        before = list_ancestors(peer.parents)
        if operands and all(any(map(operand.equals, before)) for operand in operands):
            missing = len(operands) == 1 and not _takes(peer, operands)
            return Departure(root.node.frame, MISSING_STEP if missing else LEAVES)
    return None


def has_wrong_axis(tensor: Tensor, right: RightValues, exactly: bool = True) -> bool:
    """Whether right solutions take another axis of the same input, or of one of its shape."""
    if tensor.node.axis is None or not (tensor.node.frame and tensor.parents):
        return False
    shape = tensor.parents[0].numbers.shape
    peers = right.by_operation[name_operation(tensor)]
    peers = [peer for peer in peers if peer.parents and peer.parents[0].numbers.shape == shape]
    axes = {peer.node.axis for peer in peers if not exactly or _takes(peer, tensor.parents)}
    return bool(axes) and axes.isdisjoint({None, tensor.node.axis})


def blame_axis(tensor: Tensor) -> Departure:
    return Departure(tensor.node.frame, AXIS if tensor.node.axis else ALL_AXES)


def _takes(peer: Tensor, operands: list[Tensor]) -> bool:
    return bool(operands) and all(any(map(each.equals, peer.parents)) for each in operands)


def _find_misplaced(tensor: Tensor, right: RightValues) -> Departure | None:
    """Among the copies that led to this tensor, the first of those that no right solution has."""
    found = None
    while tensor.is_copy and not tensor.is_plain:
        alike = right.list_alike(tensor)
        if any(map(tensor.equals_transposed, alike)):
            break
        sizes = sorted(tensor.numbers.squeeze().shape)
        source = max(tensor.parents, key=lambda parent: (not parent.is_plain, parent.index))
        if tensor.masks(source) and not tensor.equals(source):
            found = Departure(tensor.node.frame, SELECTION)
        elif any(sorted(each.numbers.squeeze().shape) == sizes for each in alike):
            found = Departure(tensor.node.frame, ARRANGEMENT)
        tensor = source
    return found if found and found.frame else None
