"""What a worker gives up before it runs a submission. docs/confinement.md explains each step."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from harness.confinement.data import place_data
from harness.protocol.channel import MAX_FILE_BYTES
from harness.protocol.messages import Confine, Confinement

if sys.platform != "win32":
    import resource

PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36


def prepare(gpu: bool = False, forks: bool = False, runs: bool = False) -> None:
    """What must be done before anything is given up. A server does it once for all workers."""
    if sys.platform == "linux":
        from harness.confinement import filesystem, syscalls

        filesystem.prepare()
        with suppress(RuntimeError, OSError):
            syscalls.build_filter(gpu=gpu, forks=forks, runs=runs)


def confine(request: Confine, readable: Sequence[str] = ()) -> Confinement:
    """Only a problem's own code is given `readable` folders, beyond the libraries."""
    gaps: list[str] = []

    def attempt(name: str, step: Callable[[], None], probe: Callable[[], object] | None) -> bool:
        try:
            step()
        except (OSError, RuntimeError, ValueError) as error:
            gaps.append(f"{name}: {error}")
            return False
        try:
            if probe:
                probe()
                gaps.append(f"{name}: it was accepted, but is not enforced")
        except PermissionError:
            return True
        return not probe

    place_data(request.data)
    if sys.platform == "win32":
        return Confinement(gaps=["confinement needs Linux"])
    gpu, runs = request.device == "cuda", request.compiles
    prepare(gpu, forks := request.processes > 0 or runs, runs)
    if sys.platform != "linux":
        limits = attempt("resource limits", lambda: _limit(request), None)
        return Confinement(limits=limits, gaps=[*gaps, "confinement needs Linux"])
    from harness.confinement import filesystem, syscalls

    if gpu:
        _load_gpu_driver()
    if forks:  # an orphan then stays among its descendants, where the host counts it
        syscalls.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    scratch = Path.cwd()
    look_outside = partial(os.listdir, scratch.parent)
    readable = [*readable, *request.data.values()]
    restrict = partial(filesystem.restrict, scratch, request.private, readable, gpu, runs)
    files = attempt("Landlock", restrict, look_outside)
    if files and (library := filesystem.find_refused_library()):
        fault = f"Landlock cannot allow {library} on its file system; move Python to a local disk"
        return Confinement(device_fault=fault)
    limits = attempt("resource limits", lambda: _limit(request), None)
    if not files and (user := request.user) is not None:
        files = attempt("another user", lambda: _become(user, request.private), look_outside)
    calls = attempt(
        "seccomp", lambda: syscalls.restrict(gpu, forks, runs), lambda: socket.socket().close()
    )
    return Confinement(files, calls, limits, gaps)


def _load_gpu_driver() -> None:
    """NVIDIA's driver loads a kernel module on first use, which a confined process cannot do."""
    if os.path.exists("/dev/nvidiactl") and not os.path.exists("/dev/nvidia-uvm"):
        import subprocess

        # Not in this process, where the driver's threads would escape confinement.
        start = "import ctypes; ctypes.CDLL('libcuda.so.1').cuInit(0)"
        subprocess.run([sys.executable, "-I", "-c", start], capture_output=True)


def _limit(request: Confine) -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: request.cpu_seconds,  # ends a loop whose host has died
        resource.RLIMIT_FSIZE: MAX_FILE_BYTES,
        resource.RLIMIT_NOFILE: 256 + len(os.listdir("/dev/fd")),
    }
    if sys.platform == "linux" and request.device != "cuda":  # CUDA reserves terabytes
        pages = int(Path("/proc/self/statm").read_text().split()[5])
        limits[resource.RLIMIT_DATA] = pages * resource.getpagesize() + request.memory_mb * 2**20
    for kind, limit in limits.items():
        hard = resource.getrlimit(kind)[1]
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (limit, limit))


def _become(user: int, private: list[str]) -> None:
    """Where Landlock is missing and the host is root, file permissions do its work."""
    parent = os.getppid()
    for entry in os.scandir(".."):  # another child, which has another user, may be running
        os.chmod(entry.path, 0o700 if entry.is_dir() else 0o600)
    os.chmod("..", 0o711)
    for folder, _, _ in os.walk("."):
        os.chown(folder, user, user)
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    die_with_parent(parent)  # a change of user clears it
    for path in private:
        if os.access(path, os.R_OK) or os.access(path, os.X_OK):
            raise OSError(f"{path} is open to every user")


def die_with_parent(parent: int) -> None:
    from harness.confinement.syscalls import prctl

    prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != parent:
        os._exit(1)
