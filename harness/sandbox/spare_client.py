"""The host's end of the resident that keeps spares. See spare_server.py."""

import socket
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from harness.protocol.channel import NOTIFY
from harness.sandbox import interpreter
from harness.sandbox.residents import ServerLost, list_residents

LOOPBACK = "127.0.0.1"
SUFFIX = ".spares"
CONNECT_SECONDS = 0.3  # the kernel accepts at once, but Windows takes 2 s to refuse
ANSWER_SECONDS = 10.0
KEEP = b"K"  # from a host that gives a process back, before its label and a newline
MAX_LINE = 2**14


class Address(Struct, frozen=True):
    port: int
    secret: str  # shows the server that the host is this user's
    reply: str  # shows the host the same, since a stranger may have taken a dead server's port


class Request(Struct, frozen=True):
    secret: str
    # `stay` keeps the server for as long as it is connected. `resume` asks for a kept process.
    verb: Literal["stay", "lend", "resume", "stop"]
    role: str = ""
    channel: str = ""
    label: str = ""


class Reply(Struct, frozen=True, array_like=True):
    secret: str  # the address's `reply`
    pid: int  # of the process that is lent, if one is
    channel: str = ""


class SpareClient:
    """Starts the server if there is none. That does not wait for torch."""

    def __init__(self, file: Path) -> None:
        self.started_resident = False
        try:
            self.address = _read_address(file)
            self.presence, _ = _call(self.address, Request(self.address.secret, "stay"))
        except ServerLost:
            self.address, self.started_resident = _start_server(file), True
            self.presence, _ = _call(self.address, Request(self.address.secret, "stay"))

    def take(self, role: str, channel: Path) -> "Borrowed":
        request = Request(self.address.secret, "lend", role, str(channel))
        return Borrowed(*_call(self.address, request))

    def resume(self, label: str) -> "Borrowed | None":
        """The process that was given back under this label, if the server still has it."""
        with suppress(ServerLost):
            request = Request(self.address.secret, "resume", label=label)
            return Borrowed(*_call(self.address, request))
        return None

    def close(self) -> None:
        self.presence.close()


class Borrowed:
    """A child of the server, with the methods of `Spawned`."""

    def __init__(self, connection: socket.socket, reply: Reply) -> None:
        self.connection = connection
        self.pid = reply.pid
        self.channel = Path(reply.channel)
        self.last_words = b""  # the start of its exit status

    def notify(self) -> None:
        with suppress(OSError):
            self.connection.sendall(NOTIFY)

    def wait(self, seconds: float) -> bool | None:
        self.connection.settimeout(seconds)
        try:
            self.last_words = self.connection.recv(1)
        except TimeoutError:
            return None
        except OSError:
            self.last_words = b""
        return self.last_words == NOTIFY

    def status(self) -> int | None:
        try:
            line = self.last_words + _read_line(self.connection)
            status: int | None = msgspec.json.decode(line, type=int | None)
        except (OSError, msgspec.DecodeError) as error:
            raise ServerLost(f"the resident stopped answering ({error})") from None
        return status

    def give_back(self, label: str) -> None:
        """The server keeps the process and its channel, or else ends and removes them."""
        with self.connection, suppress(OSError):
            self.connection.sendall(KEEP + label.encode() + b"\n")
            _wait_for_hang_up(self.connection)

    def kill(self) -> None:
        with self.connection, suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)
            if sys.platform == "win32":  # where its files cannot be removed until it has ended
                _wait_for_hang_up(self.connection)


def stop_spare_servers() -> int:
    """End this user's servers, and count them."""
    count = 0
    for file in list_residents(SUFFIX):
        with suppress(ServerLost):
            address = _read_address(file)
            connection, _ = _call(address, Request(address.secret, "stop"))
            with connection, suppress(OSError):
                _wait_for_hang_up(connection)
            count += 1
        file.unlink(missing_ok=True)
    return count


def send_line(connection: socket.socket, message: object) -> None:
    connection.sendall(msgspec.json.encode(message) + b"\n")


def _read_line(connection: socket.socket) -> bytes:
    connection.settimeout(ANSWER_SECONDS)
    with connection.makefile("rb", buffering=0) as stream:  # what follows is not to be read yet
        return stream.readline(MAX_LINE)


def _wait_for_hang_up(connection: socket.socket) -> None:
    connection.settimeout(ANSWER_SECONDS)
    while connection.recv(200):
        pass


def _read_address(file: Path) -> Address:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Address)
    except (OSError, msgspec.DecodeError) as error:
        raise ServerLost(f"there is no resident ({error})") from None


def _start_server(file: Path) -> Address:
    from subprocess import DEVNULL, PIPE

    server = interpreter.start(
        "harness.sandbox.spare_server", str(file), stdin=DEVNULL, stdout=PIPE
    )
    threading.Thread(target=server.wait, daemon=True).start()  # so that it leaves no zombie
    assert server.stdout
    try:
        with server.stdout:
            return msgspec.json.decode(server.stdout.readline(), type=Address)
    except msgspec.DecodeError:
        raise ServerLost("the resident failed to start") from None


def _call(address: Address, request: Request) -> tuple[socket.socket, Reply]:
    with ExitStack() as cleanup:
        try:
            connection = cleanup.enter_context(socket.socket())
            connection.settimeout(CONNECT_SECONDS)
            connection.connect((LOOPBACK, address.port))
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            send_line(connection, request)
            reply = msgspec.json.decode(_read_line(connection), type=Reply)
        except (OSError, msgspec.DecodeError) as error:
            raise ServerLost(f"the resident does not answer ({error})") from None
        if reply.secret != address.reply:
            raise ServerLost("another program has the resident's port")
        cleanup.pop_all()
    return connection, reply
