"""Adds up the events of one case, and remembers the line behind each count."""

import tracemalloc
from collections import Counter

from harness.protocol.messages import Cost, Count
from harness.worker.tracebacks import make_frame

Site = tuple[tuple[str, int, str], ...]  # the code's own frames, outermost first


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not hide it."""


class Ledger:
    def __init__(self, max_loops: int | None) -> None:
        """A loop that goes past `max_loops` is stopped, since nested ones could take minutes."""
        self.max_loops = max_loops
        self.is_open = False  # whether a step is running, and not the harness around it
        self.is_stopped = False
        self.site: Site = ()
        # By code and instruction, since a statement of several lines visits its first one twice.
        self.passes: Counter[tuple[int, int]] = Counter()
        self.sites: dict[tuple[int, int], Site] = {}
        self.repeats: Counter[str] = Counter()  # of each operation, within one pass of one line
        self.operations: Counter[Site] = Counter()
        self.arithmetic: Counter[Site] = Counter()
        self.tensor_bytes = 0
        self.hidden_loop = self.peak = self.heaviest = Count(0)

    def move_to(self, site: Site) -> None:
        self.weigh()
        self.repeats.clear()
        self.site = site

    def note_pass(self, instruction: tuple[int, int], site: Site) -> None:
        self.move_to(site)
        self.sites.setdefault(instruction, site)
        self.passes[instruction] += 1
        self._limit_loop(self.passes[instruction])

    def note_loop(self, name: str, times: int) -> None:
        """For a loop that has no line of its own, as inside `sum(rows)` or `tolist`."""
        if self.is_open and times > self.hidden_loop.amount:
            self.hidden_loop = _make_count(times, self.site, name)
            self._limit_loop(times)

    def note_operation(self, name: str, arithmetic: int) -> None:
        self.operations[self.site] += 1
        self.arithmetic[self.site] += arithmetic
        self.repeats[name] += 1
        self.note_loop(name, self.repeats[name])

    def note_array(self, name: str, shape: tuple[int, ...], size: int) -> None:
        """For an array with memory of its own, of `size` bytes."""
        if size > self.heaviest.amount:
            self.heaviest = _make_count(size, self.site, name, shape)
        self.weigh()

    def weigh(self) -> None:
        """NumPy reports to `tracemalloc`, which so sees the temporaries inside its functions."""
        held = self.tensor_bytes + tracemalloc.get_traced_memory()[1]
        tracemalloc.reset_peak()
        if self.is_open and held > self.peak.amount:
            self.peak = _make_count(held, self.site)

    def _limit_loop(self, times: int) -> None:
        if self.max_loops and times > self.max_loops:
            self.is_stopped = True
            raise Stopped

    def close(self) -> Cost:
        runs: Counter[Site] = Counter()
        for instruction, site in self.sites.items():
            runs[site] = max(runs[site], self.passes[instruction])
        # Of lines that run equally often, the outermost and earliest is the head of the loop.
        often = max(runs.values(), default=0)
        heads = (site for site in runs if runs[site] >= often - 1)
        head = min(heads, key=lambda site: (len(site), site), default=())
        loop = _make_count(often, head)
        # One array is to blame for the peak only if it makes up a fair part of it.
        blamed = self.heaviest if 4 * self.heaviest.amount >= self.peak.amount else self.peak
        return Cost(
            loops=max(loop, self.hidden_loop, key=lambda count: count.amount),
            lines=_make_count(runs.total(), head),
            operations=_add_up(self.operations),
            arithmetic=_add_up(self.arithmetic),
            memory=Count(self.peak.amount, blamed.frames, blamed.operation, blamed.shape),
            stopped=self.is_stopped,
        )


def _add_up(amounts: Counter[Site]) -> Count:
    return _make_count(amounts.total(), max(amounts, key=amounts.__getitem__, default=()))


def _make_count(amount: int, site: Site, name: str = "", shape: tuple[int, ...] = ()) -> Count:
    frames = [make_frame(*frame) for frame in site]
    return Count(min(amount, 2**62), frames, name[:100], tuple(shape)[:32])
