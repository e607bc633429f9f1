"""The host's end of a fork server, private or resident."""

import json
import os
import signal
import socket
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from harness.protocol.resident_socket import HUNG_AFTER, SUFFIX, dial, read_pid
from harness.sandbox import interpreter
from harness.sandbox.meter import is_busy
from harness.sandbox.residents import ServerLost, locate_resident

if TYPE_CHECKING:
    import subprocess

PATIENCE = 300.0


class ForkServerClient:
    """Starting one does not wait, so that torch loads while the host does its own work."""

    def __init__(self, resident: bool, parent: "ForkServerClient | None" = None) -> None:
        self.lock = threading.RLock()
        self.compiler: ForkServerClient | None = None
        self.pid = 0  # the server's, once it is known
        self.process: subprocess.Popen[bytes] | None = None
        self.socket: socket.socket | None = None
        self.answered = False
        self.address = locate_resident(SUFFIX) if resident else None
        if self.address is None:
            self.socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            with theirs:
                if parent:
                    self.pid = parent.ask("attach", descriptor=theirs.fileno())
                else:
                    self.pid = self._start("private", str(theirs.fileno()), "/", [theirs.fileno()])
        elif not self._connect():
            self._start("resident", self.address.name, str(self.address.parent), [])

    @property
    def started_resident(self) -> bool:
        return bool(self.address and self.process)

    def to_compiler(self) -> "ForkServerClient":
        """A client of this server's twin, which has loaded torch's compiler too."""
        with self.lock:
            self.compiler = self.compiler or ForkServerClient(resident=False, parent=self)
            return self.compiler

    def ask(self, *request: Any, descriptor: int | None = None) -> Any:
        with self.lock:
            try:
                connection = self._connection()
                message = [json.dumps(request).encode()]
                socket.send_fds(connection, message, [] if descriptor is None else [descriptor])
                answer = json.loads(self._answer(connection))
            except (OSError, ValueError) as error:
                raise ServerLost(f"the fork server stopped answering ({error})") from None
            except KeyboardInterrupt:  # the answer, when it comes, would be taken for the next
                self._hang_up()
                raise
            self.answered = True
            return answer

    def close(self) -> None:
        if self.compiler:
            self.compiler.close()
        self._hang_up()
        if self.process and not self.address:
            if not self.answered:
                self.process.kill()
            self.process.wait()

    def _hang_up(self) -> None:
        if self.socket:
            self.socket.close()

    def _start(self, mode: str, address: str, folder: str, descriptors: list[int]) -> int:
        from subprocess import DEVNULL

        options = {"cwd": folder, "pass_fds": descriptors, "stdin": DEVNULL, "stdout": DEVNULL}
        self.process = interpreter.start("harness.worker.forkserver", mode, address, **options)
        return self.process.pid

    def _connect(self) -> bool:
        assert self.address
        self.socket = dial(self.address)
        return self.socket is not None

    def _connection(self) -> socket.socket:
        deadline = time.monotonic() + HUNG_AFTER
        while self.socket is None and not self._connect():
            assert self.process
            if self.process.poll() is None:  # still starting
                deadline = time.monotonic() + HUNG_AFTER
            if time.monotonic() > deadline:
                raise ConnectionError("it never listened")
            time.sleep(0.005)
        assert self.socket
        return self.socket

    def _answer(self, connection: socket.socket) -> bytes:
        connection.settimeout(0.25)
        idle, deadline = 0.0, time.monotonic() + PATIENCE
        pid = self.pid = self.pid or read_pid(self.address)
        while idle < HUNG_AFTER and time.monotonic() < deadline:
            with suppress(TimeoutError):
                return connection.recv(2**16)
            idle = 0 if is_busy(pid) else idle + 0.25
        os.kill(pid, signal.SIGKILL)
        raise TimeoutError("it hung")
