"""What a server does once, so that none of its workers has to. It involves no problem's data."""

import ctypes
from pathlib import Path

import msgspec

from harness.cases.case import CASE, Case, Step
from harness.cases.values import Array
from harness.protocol.messages import MAIN_FILE
from harness.submission.analysis.dependencies import find_needed
from harness.submission.model import Submission
from harness.submission.syntax import parse_or_raise
from harness.worker.instrumenting import add_hooks
from harness.worker.run_case import run_case
from harness.worker.settings import restoring_settings
from harness.worker.statements import split_statements

REHEARSALS = 10  # Python specialises a function's bytecode after eight calls
# Common operations, each of which torch sets up on its first use. None may start a thread, as
# `backward` can, since threads do not survive a fork.
SOURCE = """
import torch
import torch.nn.functional as F

def attend(x, width=2):
    steps = torch.arange(width, dtype=torch.float32) / width
    angles = torch.outer(x.float(), 10 ** -steps) + x[:, None] * torch.exp(steps).unsqueeze(0)
    rows = torch.cat([angles.cos(), torch.sin(angles)], dim=-1).to(x.dtype)
    if rows.shape[-1] % 2 == 0:
        rows = F.linear(rows, torch.ones(4, 4), rows.new_zeros(4)).view(1, 2, 4)
    scores = (rows @ rows.transpose(1, 2)).masked_fill(torch.zeros(2, 2) > 0, 0).softmax(-1)
    centred = scores - scores.mean(-1, keepdim=True) - scores.max(dim=-1, keepdim=True).values
    return torch.stack([(centred**2).sum(-1).sqrt().log()]).reshape(-1).contiguous()
"""
MADV_COLLAPSE = 25  # since Linux 6.1


def rehearse(times: int = REHEARSALS) -> None:
    """Loads and runs a made-up submission, since torch and Python set things up on first use."""
    submission = Submission.from_text(MAIN_FILE, SOURCE)
    inputs = {"x": Array("float32", (2,), bytes(8), strided=True)}
    raw = Case((Step("attend(x)", "show"),), dict(inputs)).encode()
    for _ in range(times):
        scope: dict[str, object] = {}
        statements = list(split_statements(submission, Path("<string>")))
        find_needed([each.usage for each in statements], "attend", {})
        with restoring_settings():
            for statement in statements:
                statement.run(scope)
        add_hooks(parse_or_raise(SOURCE, MAIN_FILE), MAIN_FILE, [])
        msgspec.msgpack.encode(run_case(CASE.decode(raw), scope))


def use_huge_pages() -> None:
    """Moves this process's heap to huge pages, where Linux can, which takes up to 0.3 s.

    A fork then has far fewer page tables to copy, and its exit far fewer to free.
    """
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        span, access, _, _, inode, *_ = line.split()
        if access == b"rw-p" and inode == b"0":  # it is no file's
            start, end = (int(address, 16) for address in span.split(b"-"))
            ctypes.CDLL(None).madvise(*map(ctypes.c_size_t, (start, end - start)), MADV_COLLAPSE)
