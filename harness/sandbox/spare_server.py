"""The resident of systems that cannot fork. It keeps spares, and lends them to commands.

It holds neither torch nor any case. It listens on the loopback, since Python on Windows has no
Unix sockets, and answers only a host that has read the secret in its address file. Each connection
lends one process: the server passes notifications both ways, reports how the process ended, and
kills it when the host hangs up.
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
from harness.protocol.channel import NOTIFY, remove_used_channel
from harness.sandbox.processes import Spawned
from harness.sandbox.spare_client import LOOPBACK, Address, Request, send_line
from harness.sandbox.spares import Spares

IDLE_SECONDS = 600
LOOK_SECONDS = 5
MAX_REQUEST_BYTES = 2**14


class SpareServer:
    def __init__(self, file: Path) -> None:
        self.spares = Spares()
        self.listener = socket.create_server((LOOPBACK, 0))
        port = self.listener.getsockname()[1]
        self.address = Address(port, secrets.token_hex(16), secrets.token_hex(16))
        self.file = file
        self.hosts: dict[socket.socket, Spawned | None] = {}  # with the process lent to each
        self.last_used = time.monotonic()

    def run(self) -> None:
        write_atomically(self.file, announcement := msgspec.json.encode(self.address), 0o600)
        os.write(1, announcement + b"\n")  # for the host that started it
        self.listener.settimeout(LOOK_SECONDS)
        while self.hosts or (self.is_listed() and time.monotonic() < self.last_used + IDLE_SECONDS):
            with suppress(TimeoutError, ConnectionError):
                host, _ = self.listener.accept()
                threading.Thread(target=self.answer, args=[host], daemon=True).start()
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
        for host, process in list(self.hosts.items()):
            if process:
                with suppress(OSError):  # first, so that the host does not take it for a crash
                    host.shutdown(socket.SHUT_RDWR)
                process.kill()
        os._exit(0)

    def answer(self, host: socket.socket) -> None:
        with host, suppress(OSError, msgspec.DecodeError, Cancelled), host.makefile("rb") as stream:
            host.settimeout(LOOK_SECONDS)
            request = msgspec.json.decode(stream.readline(MAX_REQUEST_BYTES), type=Request)
            if not hmac.compare_digest(request.secret.encode(), self.address.secret.encode()):
                return
            host.settimeout(None)
            host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            lends = request.verb == "lend"
            process = self.spares.take(request.role, Path(request.channel)) if lends else None
            self.hosts[host] = process
            try:
                send_line(host, [self.address.reply, process.pid if process else os.getpid()])
                if request.verb == "stop":
                    self.stop()
                if process:
                    threading.Thread(target=_report, args=[process, host], daemon=True).start()
                while stream.read(1) and process:
                    process.notify()
            finally:
                if process:
                    process.kill()
                    remove_used_channel(request.channel)  # in case the host has died
                self.last_used = time.monotonic()
                del self.hosts[host]


def _report(process: Spawned, host: socket.socket) -> None:
    with suppress(OSError):
        while process.wait(None):
            host.sendall(NOTIFY)
        send_line(host, process.status())


def main() -> None:
    gc.enable()
    SpareServer(Path(sys.argv[1])).run()
