import torch

from harness.author import mistake, right, slow


def area(first, second):
    sides = (second - first).clamp(min=0)
    return sides[..., 0] * sides[..., 1]


def box_iou(a, b):
    a = a[:, None]  # (N, 1, 4), which broadcasts against (M, 4)
    shared = area(torch.maximum(a[..., :2], b[:, :2]), torch.minimum(a[..., 2:], b[:, 2:]))
    return shared / (area(a[..., :2], a[..., 2:]) + area(b[:, :2], b[:, 2:]) - shared)


@right
def side_by_side(a, b):
    left, top, right, bottom = a.T[:, :, None]
    x1, y1, x2, y2 = b.unbind(1)
    width = (torch.min(right, x2) - torch.max(left, x1)).relu()
    height = (torch.min(bottom, y2) - torch.max(top, y1)).relu()
    shared = width * height
    return shared / ((right - left) * (bottom - top) + (x2 - x1) * (y2 - y1) - shared)


@right
def in_blocks(a, b):
    return torch.cat([box_iou(a[start : start + 16], b) for start in range(0, len(a), 16)])


@slow("no loops")
def box_by_box(a, b):
    return torch.cat([box_iou(box[None], b) for box in a])


def measure(a, b, area=area):
    a = a[:, None]
    shared = area(torch.maximum(a[..., :2], b[:, :2]), torch.minimum(a[..., 2:], b[:, 2:]))
    return shared, area(a[..., :2], a[..., 2:]), area(b[:, :2], b[:, 2:])


@mistake("The union is the sum of the two areas, which counts the intersection twice.")
def counted_twice(a, b):
    shared, ours, theirs = measure(a, b)
    return shared / (ours + theirs)


@mistake("A side of the intersection may be negative. Boxes that are apart should give 0.")
def not_clamped(a, b):
    shared, ours, theirs = measure(a, b, lambda first, second: (second - first).prod(-1))
    return shared / (ours + theirs - shared)


@mistake("The area is clamped, and not each side. Two negative sides make a positive area.")
def area_clamped(a, b):
    shared, ours, theirs = measure(a, b, lambda first, second: (second - first).prod(-1).relu())
    return shared / (ours + theirs - shared)


@mistake("Each side has 1 added, as for whole pixels. These coordinates are continuous.")
def pixels(a, b):
    shared, ours, theirs = measure(a, b, lambda first, second: area(first, second + 1))
    return shared / (ours + theirs - shared)


@mistake("The rows are the boxes of `b`, and the columns those of `a`. It should be the other way.")
def transposed(a, b):
    return box_iou(b, a)
