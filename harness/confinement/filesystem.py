"""Landlock: read the libraries, write the scratch folder, and nothing else."""

import functools
import glob
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import landlockpy
from landlockpy import AccessFS, Scope

from harness.places import list_library_folders, list_site_folders

READ = AccessFS.READ_FILE | AccessFS.READ_DIR
WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
SCRATCH = (
    READ | WRITE | AccessFS.REFER
    | AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
)  # fmt: skip
SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache",
    "/etc/localtime", "/usr/share/zoneinfo", "/usr/share/fonts", "/dev/urandom",
    "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
)  # fmt: skip
GPU_READ = (
    "/proc/driver/nvidia", "/proc/devices", "/proc/sys/vm", "/sys", "/usr/local/cuda", "/opt/rocm",
    "/usr/share/libdrm", "/opt/amdgpu",
)  # fmt: skip
TOOLCHAIN = (
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/lib",
    "/lib64",
    "/sbin/ldconfig",
)
HEADERS = ("/usr/include", "/usr/local/include")
GPU_DEVICES = ("/dev/nvidia*", "/dev/dxg", "/dev/kfd", "/dev/dri/renderD*")


def restrict(
    scratch: Path,
    private: Iterable[str],
    readable: Iterable[str],
    gpu: bool,
    compiles: bool = False,
) -> None:
    if not landlockpy.supported():
        raise OSError("this kernel does not offer it (it needs Linux 5.13, with Landlock on)")
    hidden = [*map(os.path.realpath, private), *_other_copies(), str(scratch.parent.parent)]
    with landlockpy.Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:

        def allow(path: str | Path, access: AccessFS) -> None:
            with suppress(FileNotFoundError, PermissionError):
                if os.path.join(path, "").startswith(_mounts_of_9p()):
                    os.open(path, os.O_PATH)  # never closed
                usable = access if os.path.isdir(path) else access & ~AccessFS.READ_DIR
                rules.allow_path(path, usable)

        for root in libraries():
            # An environment may well lie in the temporary folder, or in a course's.
            inside = [path for path in hidden if path.startswith(f"{root}/")]
            for path, access in _allow_around(root, inside):
                allow(path, access)
        for path in _shared_objects():
            allow(path, READ)
        allow("/proc/self", READ | WRITE if gpu else READ)
        allow(os.devnull, READ | WRITE)
        allow(scratch, SCRATCH)
        for path in (*readable, *(GPU_READ if gpu else ())):
            allow(path, READ)
        for path in (path for pattern in GPU_DEVICES if gpu for path in glob.glob(pattern)):
            allow(path, READ | WRITE | AccessFS.IOCTL_DEV)
        for root, access in _list_toolchain() if compiles else ():
            for path, most in _allow_around(root, hidden):
                allow(path, access if most == READ else most)
        rules.restrict()


def _list_toolchain() -> Iterator[tuple[str, AccessFS]]:
    """What Triton runs and reads to compile for a GPU: its assembler, and the C compiler."""
    triton = importlib.util.find_spec("triton")
    programs = [*TOOLCHAIN, *((triton and triton.submodule_search_locations) or ())]
    yield from ((os.path.realpath(path), READ | AccessFS.EXECUTE) for path in programs)
    yield from (
        (os.path.realpath(path), READ) for path in (*HEADERS, sysconfig.get_path("include"))
    )


def find_refused_library() -> str | None:
    """After `restrict`: a library that should be readable and is not, if there is one."""
    for root in libraries():
        try:
            os.close(os.open(root, os.O_RDONLY))
        except PermissionError:
            if os.access(root, os.R_OK):  # which goes by the file's mode, and not by Landlock
                return root
    return None


@functools.cache
def _mounts_of_9p() -> tuple[str, ...]:
    """Mounts such as /mnt/c under WSL2, where a rule holds only while its path is kept open."""
    mounts = (line.split() for line in Path("/proc/self/mounts").read_bytes().splitlines())
    places = (os.fsdecode(m[1].replace(rb"\040", b" ")) for m in mounts if m[2] == b"9p")
    return tuple(os.path.join(place, "") for place in places)


@functools.cache
def prepare() -> None:
    """Work that the server does once for all its children."""
    libraries()
    _mounts_of_9p()
    _shared_objects()
    _other_copies()
    with suppress(OSError):  # `restrict` will say what is missing
        landlockpy.Ruleset().close()  # the first one runs `ldconfig`, to find the C library


@functools.cache
def libraries() -> list[str]:
    """The library folders. Not all of `sys.path`: an editable install puts a checkout there."""
    paths = [*SYSTEM, *list_library_folders()]
    paths += [os.path.join(sys.base_prefix, "lib")]
    for package in ("torch", "torchgen", "numpy", "sympy", "mpmath"):
        found = importlib.util.find_spec(package)
        paths += (found and found.submodule_search_locations) or []
    roots = {os.path.realpath(path) for path in paths if os.path.exists(path)}
    return sorted(root for root in roots if not any(root.startswith(f"{r}/") for r in roots))


@functools.cache
def _shared_objects() -> list[str]:
    """The shared objects on `LD_LIBRARY_PATH`, whose folders may hold private files too."""
    folders = filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    files = (file for folder in folders for file in glob.glob(f"{glob.escape(folder)}/*.so*"))
    known = tuple(f"{root}/" for root in libraries())
    return [file for file in set(map(os.path.realpath, files)) if not file.startswith(known)]


@functools.cache
def _other_copies() -> list[str]:
    parts = ("reference", "problems")
    copies = (f"{folder}/harness/{part}" for folder in list_site_folders() for part in parts)
    return [os.path.realpath(copy) for copy in copies if os.path.exists(copy)]


def _allow_around(path: str, hidden: list[str]) -> Iterator[tuple[str, AccessFS]]:
    """Landlock allows whole trees, so a tree with a hidden part is allowed branch by branch."""
    if path in hidden:
        return
    if not (hidden := [other for other in hidden if other.startswith(f"{path}/")]):
        yield path, READ
        return
    yield path, AccessFS.READ_DIR  # imports list it; names are no secret
    for entry in os.scandir(path):
        if not entry.is_symlink():
            yield from _allow_around(entry.path, hidden)
