"""The process that tries altered references on a bank. It never runs a submission."""

import time
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from harness.authoring.sieve import Fate, Fill, Sift
from harness.cases.case import Case
from harness.judge import oracle_process
from harness.judge.bank import Entry
from harness.judge.compare import compare, results_of
from harness.judge.requests import Enter, Open
from harness.runner.bans import Bans
from harness.runner.box import Handler
from harness.runner.worker import Worker, encode

REQUEST: msgspec.msgpack.Decoder[Enter | Fill | Sift] = msgspec.msgpack.Decoder(Enter | Fill | Sift)
ALIVE = b""  # sent after each case, since the time limit runs from reply to reply


def handler() -> Handler:
    return Sieve().handle


class Sieve:
    opening: Open
    cases: list[tuple[Entry, Case]]

    def __init__(self) -> None:
        self.reference = oracle_process.Reference()
        self.worker = Worker()
        self.worker.device, self.worker.bans = "cpu", Bans([])

    def handle(self, content: bytes) -> Iterator[bytes]:
        match request := REQUEST.decode(content):
            case Enter():
                yield encode(oracle_process.enter(request))
            case Fill():
                self.opening = request.reference
                self.cases = [(entry, entry.case) for entry in request.entries]
                self.reference.open(self.opening)
                yield from self.attempt(self.opening.source)
            case Sift():
                for source in request.sources:
                    yield from self.attempt(source)

    def attempt(self, source: str) -> Iterator[bytes]:
        altered, name = oracle_process.Reference(), self.opening.entry
        opened = altered.open(replace(self.opening, source=source))
        if opened.fault or opened.objection:
            yield encode(Fate(passed=False))
            return
        self.worker.entry = {name: altered.names[name]}
        slowest = 0.0
        for at, (entry, case) in enumerate(self.cases):
            start = time.process_time()
            if not self.passes(entry, case):
                # A case that caught one is likely to catch the next.
                self.cases.insert(0, self.cases.pop(at))
                yield encode(Fate(passed=False))
                return
            slowest = max(slowest, time.process_time() - start if at else 0)  # the first warms up
            yield ALIVE
        yield encode(Fate(True, slowest))

    def passes(self, entry: Entry, case: Case) -> bool:
        outcome = self.worker.run(case)
        if not compare(entry.expected, outcome, values=not entry.check).passed:
            return False
        if not entry.check:
            return True
        checked = self.reference.check(entry.check, case, results_of(entry.expected, outcome))
        return not (checked.objection or checked.fault)
