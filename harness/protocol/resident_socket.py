"""The socket on which a resident listens under Linux. A lock file beside it names the process."""

import json
import os
import signal
import socket
from contextlib import suppress
from pathlib import Path

SUFFIX = ".socket"
STOP = json.dumps(["stop"]).encode()
IDLE_SECONDS = 600  # after which a resident leaves
HUNG_AFTER = 3.0  # seconds


def list_namespaces() -> list[str]:
    """Identifies this container among those that share a cache. Under gVisor it is empty."""
    if not os.path.islink("/proc/self/ns/mnt"):
        return []
    return [os.readlink(f"/proc/self/ns/{kind}") for kind in ("mnt", "pid")]


def listen(name: str) -> socket.socket:
    """Become the resident of this name in the current folder, or leave if there is one."""
    import fcntl

    lock = os.open(f"{name}.lock", os.O_CREAT | os.O_WRONLY, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os._exit(0)
    os.ftruncate(lock, os.write(lock, json.dumps([os.getpid(), list_namespaces()]).encode()))
    with suppress(FileNotFoundError):
        os.unlink(name)
    listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    listener.bind(name)
    listener.listen(128)
    return listener


def dial(address: Path) -> socket.socket | None:
    connection = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    connection.settimeout(HUNG_AFTER)
    try:
        folder = os.open(address.parent, os.O_PATH)
        try:  # a socket's path is limited to 107 bytes, and the cache's is not
            connection.connect(f"/proc/self/fd/{folder}/{address.name}")
        finally:
            os.close(folder)
    except OSError:
        connection.close()
        return None
    return connection


def read_pid(address: Path | None) -> int:
    """From the lock file, since gVisor does not report a socket's peer."""
    pid, namespaces = json.loads(Path(f"{address}.lock").read_bytes())
    if namespaces != list_namespaces():
        raise ProcessLookupError("it runs in another container")
    return int(pid)


def stop_resident(address: Path) -> bool:
    """Whether there was one."""
    if connection := dial(address):
        with connection, suppress(OSError, ValueError):
            connection.send(STOP)
            try:
                connection.recv(1)
            except TimeoutError:
                os.kill(read_pid(address), signal.SIGKILL)
    address.unlink(missing_ok=True)
    address.with_name(f"{address.name}.lock").unlink(missing_ok=True)
    return connection is not None
