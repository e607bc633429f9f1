"""What the harness needs of `multiprocessing` beyond its documented interface. Linux only."""

import ctypes
import importlib
import mmap
import threading
from collections.abc import Callable
from multiprocessing import context, heap, managers, pool, synchronize, util
from typing import Any

SEMAPHORE_BYTES = 64


def keep_private() -> None:
    """Every start method forks, and nothing is shared through `/dev/shm`."""
    contexts: Any = vars(context)["_concrete_contexts"]
    contexts.update(dict.fromkeys(contexts, contexts["fork"]))
    heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    native: Any = importlib.import_module("_multiprocessing")
    rebuild, libc = native.SemLock._rebuild, ctypes.CDLL(None)

    def make(lock: Any, kind: int, value: int, maxvalue: int, *, ctx: Any) -> None:
        """A semaphore without a name, in memory that forks share."""
        memory = mmap.mmap(-1, SEMAPHORE_BYTES)
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        libc.sem_init(ctypes.c_void_p(address), 1, value)
        lock._semlock = rebuild(address, kind, maxvalue, None)
        lock._make_methods()
        lock.memory = memory
        util.register_after_fork(lock, lambda each: each._semlock._after_fork())

    synchronize.SemLock.__init__ = make  # type: ignore[method-assign, assignment]


def end_dropped_pools() -> None:
    """A pool that was never closed is ended by whichever thread drops it last.

    If that is the thread which hands out its tasks, it waits for itself for ever, and the pool's
    processes go on counting against the limit. So another thread does it.
    """
    terminate = vars(pool.Pool)["_terminate_pool"].__func__

    def end(*arguments: Any) -> None:
        if threading.current_thread() is arguments[-3]:  # its `task_handler`
            threading.Thread(target=terminate, args=arguments, daemon=True).start()
        else:
            terminate(*arguments)

    pool.Pool._terminate_pool = classmethod(end)  # type: ignore[attr-defined]


def replace_managers_sockets(
    make_meeting: Callable[[], Any], listener: type, connect: Callable[..., Any]
) -> None:
    """Each manager gets a meeting as it starts, and listens at that meeting's `address`."""
    vars(managers)["listener_client"]["pickle"] = listener, connect
    start = managers.BaseManager.start

    def start_at_meeting(manager: Any, *args: Any, **kwargs: Any) -> None:
        manager.meeting = make_meeting()
        manager._address = manager.meeting.address
        start(manager, *args, **kwargs)

    managers.BaseManager.start = start_at_meeting  # type: ignore[method-assign, assignment]
