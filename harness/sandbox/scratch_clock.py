"""Times a submission's scratch code from the host, going by its worker's `LoadProgress` replies."""

import msgspec

from harness.protocol import channel
from harness.protocol.messages import LoadProgress
from harness.sandbox.child_process import ChildProcess

MAX_SCRATCH_SECONDS = 2  # for all of it together
MAX_PROGRESS_BYTES = 2**23
PROGRESS = msgspec.msgpack.Decoder(LoadProgress)


def decode_progress(reply: memoryview) -> LoadProgress | None:
    """None if the reply is anything else."""
    try:
        return PROGRESS.decode(reply)
    except (msgspec.DecodeError, RecursionError):
        return None


class ScratchClock(msgspec.Struct):
    child: ChildProcess
    seconds: float = 0.0
    ran: bool = False

    def find_running(self) -> int | None:
        """The index of the scratch statement that the worker last started, if it is still in it."""
        replies = list(channel.split_replies(self.child.read(channel.OUTBOX, MAX_PROGRESS_BYTES)))
        for reply in reversed(replies[-2:]):  # the last one may be the outcome
            if progress := decode_progress(reply):
                self.ran = True
                return progress.scratch
        return None

    def is_overrun(self, seconds: float) -> bool:
        """Called for each stretch of time that the worker has used."""
        if self.find_running() is None:
            return False
        self.seconds += seconds
        return self.seconds > MAX_SCRATCH_SECONDS
