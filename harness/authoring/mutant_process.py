"""The process that tries altered references on a bank. It never runs a submission."""

import time
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from harness.authoring.mutant_runner import LoadBank, MutantResult, TrySources
from harness.cases.case import Case
from harness.devices import Device
from harness.grading.compare import compare
from harness.oracle.bank import BankCase
from harness.oracle.checking import miss_targets
from harness.oracle.expected import select_compared
from harness.oracle.process import main
from harness.oracle.requests import Enter, Open
from harness.protocol.channel import Handler
from harness.worker.bans import Bans
from harness.worker.main import Worker, encode

Request = Enter | LoadBank | TrySources
REQUEST: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(Request)
ALIVE = b""  # sent after each case, since the time limit runs from reply to reply


def handler() -> Handler:
    return MutantRunner().handle


class MutantRunner:
    opening: Open
    cases: list[tuple[BankCase, Case]]

    def __init__(self) -> None:
        self.reference = main.Reference()
        self.worker = Worker()
        self.worker.device, self.worker.bans = Device.CPU, Bans([])

    def handle(self, content: bytes) -> Iterator[bytes]:
        match request := REQUEST.decode(content):
            case Enter():
                yield encode(main.enter(request))
            case LoadBank():
                self.opening = request.reference
                self.cases = [(each, each.case) for each in request.bank_cases]
                self.reference.open(self.opening)
                yield from self.attempt(self.opening.source)
            case TrySources():
                for source in request.sources:
                    yield from self.attempt(source)

    def attempt(self, source: str) -> Iterator[bytes]:
        altered = main.Reference()
        opened = altered.open(replace(self.opening, source=source))
        if opened.fault or opened.objection:
            yield encode(MutantResult(passed=False))
            return
        self.worker.entry = altered.bind()
        slowest = 0.0
        for at, (bank_case, case) in enumerate(self.cases):
            start = time.process_time()
            if not self.passes(bank_case, case):
                # A case that caught one is likely to catch the next.
                self.cases.insert(0, self.cases.pop(at))
                yield encode(MutantResult(passed=False))
                return
            slowest = max(slowest, time.process_time() - start if at else 0)  # the first warms up
            yield ALIVE
        yield encode(MutantResult(True, slowest))

    def passes(self, bank_case: BankCase, case: Case) -> bool:
        outcome = bank_case.complete(self.worker.run(case))
        expected, check = bank_case.expected, bank_case.check
        passed = compare(expected, outcome, values=not check).passed
        if case.largest_tensor and outcome.cost:
            passed &= outcome.cost.largest_tensor.amount <= case.largest_tensor
        if not (passed and check):
            return passed
        if bank_case.targets:
            return not miss_targets(bank_case, outcome)
        checked = self.reference.check(check, case, select_compared(expected, outcome))
        return not (checked.objection or checked.fault)
