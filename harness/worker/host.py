"""A child's end of its channel to the host."""

import os
import threading
from typing import IO, Any

from harness.protocol.channel import NOTIFY, frame_reply


class Host:
    """`serving` connects it, before any request is handled."""

    inbox: IO[bytes]
    outbox: IO[bytes]
    calls: IO[bytes]
    notify_in: int
    notify_out: int
    may_restart = False  # whether this process can be forked again, and sent its requests again
    lock: Any = threading.RLock()  # held while a call is relayed

    def send(self, reply: bytes) -> None:
        self.outbox.write(frame_reply(reply))

    def notify(self) -> None:
        """Say that all the replies are there."""
        os.write(self.notify_out, NOTIFY)

    def receive(self) -> bytes:
        """Waits for the next request. Once the host has hung up, this process has no use."""
        if not os.read(self.notify_in, 1):
            os._exit(0)
        self.inbox.seek(0)
        return self.inbox.read()

    def relay(self, message: bytes) -> bytes:
        """In the middle of a request: has the host pass this to the staff's process, and waits."""
        self.calls.write(message)
        self.notify()
        return self.receive()


HOST = Host()
