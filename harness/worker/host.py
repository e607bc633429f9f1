"""A child's line to the host, for code that cannot wait until its request has been answered."""

from typing import IO

from harness.protocol.channel import frame_reply


class Host:
    """`serving` connects it, before any request is handled."""

    outbox: IO[bytes]

    def send(self, reply: bytes) -> None:
        self.outbox.write(frame_reply(reply))


HOST = Host()
