"""Makes `multiprocessing` work inside confinement, for a problem that allows processes.

A worker can only fork. It has no `/dev/shm`, which it would share with other submissions, and it
can neither signal another process nor listen on a socket. Each has a stand-in here. None of this is
a guard: the kernel's rules and the host's watch hold whatever a submission does to it.
"""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import threading
import time
from multiprocessing.connection import Connection, answer_challenge, deliver_challenge
from typing import Any

from harness.internals import multiprocessing as internals
from harness.worker.host import HOST

FORK, KILL = os.fork, os.kill
PATIENCE = 0.5  # seconds for a pool that was dropped to end its processes, in a thread of its own
ENDING = (signal.SIGTERM, signal.SIGKILL)


def allow_processes(limit: int) -> None:
    children = _Children(limit)
    cores = max(1, limit // 2)  # the same on any machine, with room for a pool and more
    vars(os).update(fork=children.fork, kill=children.kill, cpu_count=lambda: cores)
    vars(os).update(sched_getaffinity=lambda _: set(range(cores)))
    internals.keep_private()
    internals.end_dropped_pools()
    internals.replace_managers_sockets(_Meeting, _Listener, _connect)
    HOST.lock = multiprocessing.RLock()


class _Children:
    """Each child waits, in a thread, to be told to end."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.orders: dict[int, Any] = {}  # a semaphore for each child

    def fork(self) -> int:
        deadline = time.monotonic() + PATIENCE
        while self._is_full():
            if time.monotonic() > deadline:
                raise BlockingIOError(errno.EAGAIN, f"this problem allows {self.limit} processes")
            gc.collect()
            time.sleep(0.01)
        order = multiprocessing.Semaphore(0)
        if pid := FORK():
            self.orders[pid] = order
        else:
            self.orders = {}
            threading.Thread(target=_await_end, args=(order,), daemon=True).start()
        return pid

    def kill(self, pid: int, number: int) -> None:
        if pid in self.orders and number in ENDING:
            self.orders[pid].release()
        else:
            KILL(pid, number)

    def _is_full(self) -> bool:
        self.orders = {pid: order for pid, order in self.orders.items() if _is_running(pid)}
        return len(self.orders) >= self.limit


def _await_end(order: Any) -> None:
    order.acquire()
    os._exit(128 + signal.SIGTERM)


def _is_running(pid: int) -> bool:
    try:
        return not os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False


_meetings: dict[str, tuple[socket.socket, socket.socket]] = {}


class _Listener:
    """A manager's end of a pair of sockets. A client sends it one end of a new pair."""

    def __init__(self, address: str, **_: Any) -> None:
        self.address = address

    def accept(self) -> Connection:
        return Connection(socket.recv_fds(_meetings[self.address][0], 1, 1)[1][0])


class _Meeting:
    """Where a manager and its clients meet. It is made before they fork, and lasts as it does."""

    def __init__(self) -> None:
        self.address = f"manager-{os.urandom(8).hex()}"
        _meetings[self.address] = socket.socketpair()

    def __del__(self) -> None:
        for end in _meetings.pop(self.address):
            end.close()


def _connect(address: str, authkey: bytes | None = None) -> Connection:
    if address not in _meetings:
        raise ConnectionRefusedError(address)
    ours, theirs = socket.socketpair()
    with theirs:
        socket.send_fds(_meetings[address][1], [b"+"], [theirs.fileno()])
    connection = Connection(ours.detach())
    if authkey is not None:
        answer_challenge(connection, authkey)
        deliver_challenge(connection, authkey)
    return connection
