"""Notes which way each of a submission's conditions goes, and how near it comes to the other."""

import builtins
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import torch
from msgspec.structs import replace

from harness.cases.case import Case
from harness.protocol.conditions import (
    MAX_READINGS,
    RARE,
    Pair,
    Reading,
    Tally,
)
from harness.protocol.messages import Load, Outcome
from harness.worker.instrumenting import CLOSE, OPERAND, instrument
from harness.worker.readings import ARRAYS, NUMBERS, read

# A condition in a loop is read only so often in one case. A tensor's reading counts as many, and
# so does one that only repeats the last.
MAX_EFFORT, ARRAY_EFFORT, REPEAT_EFFORT = 3000, 200, 30
STATEFUL = ("class", "autograd")  # the kinds of entry whose job is often to keep things
is_compiling = torch.compiler.is_dynamo_compiling  # as inside `torch.cond`


class ConditionWatch:
    """Make it once the submission has loaded. Watching an explored condition only costs time."""

    def __init__(self, request: Load) -> None:
        self.always = request.watch == "always"
        self.hooked = instrument(request.submission.live_sources, stateful=request.kind in STATEFUL)
        self.sites = self.hooked.sites
        self.tallies = [Tally(site) for site in self.sites]
        self.watched = set(range(len(self.sites)))
        self.operands: dict[int, list[Any]] = {}  # of the sites that are being read
        self.readings: dict[int, Reading] = {}
        self.effort: dict[int, int] = {}
        self.latest: dict[int, list[Any]] = {}  # each site's last evaluation on plain numbers
        self.tick = tick = count().__next__
        operands = self.operands

        def operand(site: int, value: Any) -> Any:
            if not is_compiling() and site in operands:
                operands.get(site, []).append(value)  # another thread may have just removed it
            return value

        def close(site: int, value: Any) -> Any:
            if not is_compiling() and tick() and site in operands:
                with suppress(Exception):  # such as a tensor that has no values
                    self._read(site, value)
            return value

        vars(builtins).update({OPERAND: operand, CLOSE: close})

    def run(self, run_case: Callable[[Case], Outcome], case: Case) -> Outcome:
        """The outcome, with its readings in the order in which their sites were reached."""
        if not self.watched:
            return run_case(case)
        self.readings, self.latest, self.effort = {}, {}, dict.fromkeys(self.watched, 0)
        self.operands.update((site, []) for site in self.watched)
        before, outcome = self.tick(), run_case(case)
        self.operands.clear()
        if not self.always:
            self._retire_explored(raised=outcome.run_error is not None)
        readings = list(self.readings.values())[:MAX_READINGS]
        return replace(outcome, readings=readings, evaluations=self.tick() - before - 1)

    def _retire_explored(self, *, raised: bool) -> None:
        """Code that passes has raised only where it must."""
        for site, reading in self.readings.items():
            self.tallies[site].add(reading, raises=raised)
        for site in self.readings:
            links = self.tallies[site : site + self.sites[site].links]
            if links[0].cases % RARE == 0 and all(map(_is_explored, links)):
                self.watched.discard(site)
        if not self.watched:
            self.hooked.restore()

    def _read(self, site: int, value: Any) -> None:
        operands, self.operands[site] = self.operands[site], []
        is_plain = NUMBERS.issuperset(map(type, evaluation := [*operands, value]))
        is_repeat = is_plain and evaluation == self.latest.get(site)  # as often in a loop
        is_costly = not (is_plain or ARRAYS.isdisjoint(map(type, evaluation)))
        self.effort[site] += ARRAY_EFFORT if is_costly else REPEAT_EFFORT if is_repeat else 1
        if self.effort[site] > MAX_EFFORT:
            del self.operands[site]
        if is_repeat:
            return
        if is_plain:
            self.latest[site] = evaluation
        if self.sites[site].links == 1:
            self._note(site, *read(self.sites[site].kind, operands, value))
            return
        # A chain stops at its first false link.
        last = min(len(operands) - 2, self.sites[site].links - 1)
        for link in range(last + 1):
            self._note(site + link, *read("test", operands[link : link + 2], link < last or value))

    def _note(self, site: int, ways: int, pair: Pair | None) -> None:
        if reading := self.readings.get(site):
            reading.ways |= ways
            if pair and (not reading.pair or pair.distance < reading.pair.distance):
                reading.pair = pair
        elif ways or pair:
            self.readings[site] = Reading(self.sites[site], ways, pair)


def _is_explored(tally: Tally) -> bool:
    return tally.cases >= RARE and not tally.list_unexplored()
