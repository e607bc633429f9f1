"""How a clean Python process is started."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.places import PACKAGE

if TYPE_CHECKING:
    import subprocess

# Nothing else of the user's environment reaches a submission.
PASSED_ON = (
    "PATH", "HOME", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "PYTHONNOUSERSITE",
    "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER",
    "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HSA_OVERRIDE_GFX_VERSION", "ROCM_PATH",
    "OPENBLAS_CORETYPE", "SYSTEMROOT", "APPDATA", "USERNAME",
)  # fmt: skip
FIXED = {
    "HARNESS_WORKER": "1",
    "USER": "learner",  # torch asks, and /etc/passwd is out of reach
    # One thread: a pool would not survive a fork, and sums would depend on the machine.
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "Agg",
    # `torch.jit.script` leaves a function as it is, and no operation is sent to Triton.
    "PYTORCH_JIT": "0",
    "TORCH_DISABLE_NATIVE_JIT": "1",
    "NVIDIA_TF32_OVERRIDE": "0",
    "CUBLAS_WORKSPACE_CONFIG": ":4096:8",
}


def count_cores() -> int:
    """How many this process may use, which on a shared machine is fewer than it has."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def environment() -> dict[str, str]:
    passed = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    if "PYTHONPATH" in passed:  # the process starts in another folder
        folders = passed["PYTHONPATH"].split(os.pathsep)
        passed["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, folders))
    return passed | FIXED


def start(module: str, *arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
    """Runs `module.main()` from this very copy of the package, out of the reach of Ctrl-C."""
    import subprocess

    code = (
        f"import gc, sys; gc.disable(); sys.path.insert(0, {str(PACKAGE.parent)!r}); "
        f"import harness; del sys.path[0]; from {module} import main; main()"
    )
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NO_WINDOW  # a console of its own, unseen
    options.setdefault("cwd", Path(sys.executable).anchor)
    options.setdefault("env", environment())
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code, *arguments],
        bufsize=0,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **options,
    )
