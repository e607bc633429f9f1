"""Marks memory that nothing has written. The mark is a NaN, so arithmetic and copies carry it."""

from typing import Any

import torch

# By an element's size in bytes: an integer dtype of that size, and the mark's bits.
MARKS = {
    2: (torch.int16, 0x7FEF),
    4: (torch.int32, 0x7FC0BEEF),
    8: (torch.int64, 0x7FF8BEEF7FC0BEEF),
}


def mark_unwritten(tensor: torch.Tensor) -> None:
    if mark := MARKS.get(tensor.element_size()):
        tensor.detach().view(mark[0]).fill_(mark[1])


def find_unwritten(tensor: torch.Tensor) -> torch.Tensor:
    """The index of each such element."""
    if mark := MARKS.get(tensor.element_size()):
        return (tensor.detach().view(mark[0]) == mark[1]).nonzero()
    return torch.empty(0)


def holds_unwritten(array: Any) -> bool:
    """For a NumPy array."""
    mark = MARKS.get(array.itemsize)
    return bool(mark and (array.view(f"i{array.itemsize}") == mark[1]).any())
