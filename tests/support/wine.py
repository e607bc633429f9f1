"""Windows Python with torch, under Wine. `python wine.py FOLDER` builds it; `make` does that.

Wine finds wrong imports, paths, encodings and handling of processes. It is not Windows, and says
nothing of speed.
"""

import os
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "extra": ""}
# Microsoft's, which come with Python. With Wine's own, any error in torch corrupts the process.
RUNTIME = "ucrtbase,vcruntime140,vcruntime140_1,msvcp140"


def get_variables(home):
    return {
        "WINEPREFIX": str(home / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": f"{RUNTIME}=n,b;mscoree=;mshtml=;winedbg.exe=",  # and no dialogues
    }


def install(home, *requirements):
    """With this system's pip, which is far quicker than one under Wine."""
    target = ["--target", home / "python" / "Lib" / "site-packages", "--upgrade", "--no-deps"]
    wheels = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    pins = ["--constraint", ROOT / "requirements.txt"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, *target, *wheels, *pins, *requirements], check=True)


def list_dependencies(name, found):
    """Those that it has on Windows. pip would go by this system's markers."""
    for each in map(Requirement, requires(name) or []):
        if each.name not in found and (not each.marker or each.marker.evaluate(WINDOWS)):
            found.add(each.name)
            if each.name != "colorama":  # which only Windows has, and which needs nothing
                list_dependencies(each.name, found)
    return found


def add_random_numbers(folder):
    """Packages written in Rust call `ProcessPrng`, which Wine 8 has only under an older name."""
    exports = folder / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", exports.with_suffix(".dll")]
    subprocess.run([*link, exports], check=True)


def build(home):
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", home / "python"]
    channel = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
    subprocess.run([*create, *channel, "python=3.11"], check=True)
    install(home, *sorted(list_dependencies("harness-grader", set())))
    # torch's OpenMP asks about NUMA in a way that Wine lacks. A worker's environment is cleared.
    patch = home / "python" / "Lib" / "site-packages" / "wine.pth"
    patch.write_text("import os; os.environ['KMP_AFFINITY'] = 'disabled'\n")
    add_random_numbers(home / "python")
    env = os.environ | get_variables(home)
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, check=True, capture_output=True)


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve())
