"""The resident of systems that cannot fork. It keeps spares, and lends them to commands.

It holds neither torch nor any case. It listens on the loopback, since Python on Windows has no
Unix sockets, and answers only a host that has read the secret in its address file. Each connection
lends one process: the server passes notifications both ways, reports how the process ended, and
kills it when the host hangs up. A host may instead give an oracle back, for a later command.
"""

import gc
import hmac
import os
import secrets
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from harness.errors import Cancelled
from harness.places import write_atomically
from harness.protocol.channel import NOTIFY, remove_channel
from harness.sandbox.processes import Spawned
from harness.sandbox.spare_client import (
    KEEP,
    LOOPBACK,
    MAX_LINE,
    Address,
    Reply,
    Request,
    send_line,
)
from harness.sandbox.spares import Spares

IDLE_SECONDS = 600
LOOK_SECONDS = 5
MAX_KEPT = 2  # the oracles of one problem


class Loan:
    """A process that is lent out, or kept between two hosts. It reports to its latest host."""

    def __init__(self, process: Spawned, channel: str, host: socket.socket) -> None:
        self.process = process
        self.channel = channel
        self.host = host

    def report(self) -> None:
        with suppress(OSError):
            while self.process.wait(None):
                self.host.sendall(NOTIFY)
            send_line(self.host, self.process.status())


class SpareServer:
    def __init__(self, file: Path) -> None:
        self.spares = Spares()
        self.listener = socket.create_server((LOOPBACK, 0))
        port = self.listener.getsockname()[1]
        self.address = Address(port, secrets.token_hex(16), secrets.token_hex(16))
        self.file = file
        self.hosts: dict[socket.socket, Loan | None] = {}
        self.kept: dict[str, Loan] = {}  # by label, oldest first
        self.channels: set[str] = set()  # all that it has made, and that may still exist
        self.leftovers: set[str] = set()  # those of them that nobody needs any more
        self.lock = threading.Lock()
        self.last_used = time.monotonic()

    def run(self) -> None:
        write_atomically(self.file, announcement := msgspec.json.encode(self.address), 0o600)
        os.write(1, announcement + b"\n")  # for the host that started it
        self.listener.settimeout(LOOK_SECONDS)
        while self.hosts or (self.is_listed() and time.monotonic() < self.last_used + IDLE_SECONDS):
            with suppress(TimeoutError, ConnectionError):
                host, _ = self.listener.accept()
                threading.Thread(target=self.answer, args=[host], daemon=True).start()
            self.sweep()
        self.stop()

    def is_listed(self) -> bool:
        """False once the cache is cleared, or another server has taken this one's place."""
        with suppress(OSError):
            return self.file.read_bytes() == msgspec.json.encode(self.address)
        return False

    def stop(self) -> None:
        if self.is_listed():
            self.file.unlink(missing_ok=True)
        self.spares.close()
        for host, loan in list(self.hosts.items()):
            if loan:
                with suppress(OSError):  # first, so that the host does not take it for a crash
                    host.shutdown(socket.SHUT_RDWR)
                loan.process.kill()
        for loan in list(self.kept.values()):
            loan.process.kill()
        self.leftovers |= self.channels
        deadline = time.monotonic() + LOOK_SECONDS
        while self.sweep() and time.monotonic() < deadline:
            time.sleep(0.1)
        os._exit(0)

    def end(self, loan: Loan) -> None:
        loan.process.kill()
        remove_channel(loan.channel)  # its host may have gone
        self.leftovers.add(loan.channel)

    def sweep(self) -> bool:
        """Windows cannot remove files that a dying process has open. True if some remain."""
        for channel in list(self.leftovers):
            remove_channel(channel)
            if not os.path.exists(channel):
                self.channels.discard(channel)
                self.leftovers.discard(channel)
        return bool(self.leftovers)

    def answer(self, host: socket.socket) -> None:
        with host, suppress(OSError, msgspec.DecodeError, Cancelled), host.makefile("rb") as stream:
            host.settimeout(LOOK_SECONDS)
            request = msgspec.json.decode(stream.readline(MAX_LINE), type=Request)
            if not hmac.compare_digest(request.secret.encode(), self.address.secret.encode()):
                return
            host.settimeout(None)
            host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            loan = None
            if request.verb == "lend":
                self.channels.add(request.channel)
                process = self.spares.take(request.role, Path(request.channel))
                loan = Loan(process, request.channel, host)
            elif request.verb == "resume" and not (loan := self.resume(request.label, host)):
                return
            self.hosts[host] = loan
            try:
                pid, channel = (loan.process.pid, loan.channel) if loan else (0, "")
                send_line(host, Reply(self.address.reply, pid, channel))
                if request.verb == "stop":
                    self.stop()
                if loan and request.verb == "lend":
                    threading.Thread(target=loan.report, daemon=True).start()
                while (heard := stream.read(1)) == NOTIFY and loan:
                    loan.process.notify()
                if heard == KEEP and loan:
                    loan = self.keep(stream.readline(MAX_LINE).decode().strip(), loan)
            finally:
                if loan:
                    self.end(loan)
                self.last_used = time.monotonic()
                del self.hosts[host]

    def keep(self, label: str, loan: Loan) -> Loan | None:
        """Returns the one that must end to make room."""
        with self.lock:
            displaced = self.kept.pop(label, None)
            self.kept[label] = loan
            return self.kept.pop(next(iter(self.kept))) if len(self.kept) > MAX_KEPT else displaced

    def resume(self, label: str, host: socket.socket) -> Loan | None:
        with self.lock:
            loan = self.kept.pop(label, None)
        if loan:
            loan.host = host
            if loan.process.process.poll() is None and os.path.isdir(loan.channel):
                return loan
            self.end(loan)
        return None


def main() -> None:
    gc.enable()
    SpareServer(Path(sys.argv[1])).run()
