"""The command that starts the sandbox, and the self-test that decides whether it may be used."""

import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("numpy", "pandas", "pyarrow", "scipy", "sklearn", "statsmodels")
SCRATCH_MB = 32
SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/zoneinfo", "/etc/ld.so.cache")
# One thread also keeps the order of sums, and so their last digits, the same in every run.
ENVIRONMENT = {
    "HOME": "/scratch",
    "TMPDIR": "/scratch",
    "LC_ALL": "C.UTF-8",
    "PYTHONHASHSEED": "0",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "LOKY_MAX_CPU_COUNT": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # the others reserve a gigabyte of addresses
}


@cache
def obstacle() -> str | None:
    """Why Python steps cannot run here, with the mend; None if they can."""
    if sys.platform != "linux":
        return "the sandbox needs Linux"
    if not all(map(find_spec, PACKAGES)):
        return "the `python` extra is not installed. Install Factdesk as '.[python]'"
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed. On Debian, `apt-get install bubblewrap libseccomp2`"
    try:
        test = subprocess.run(
            command("test", __file__), env={}, input="", capture_output=True, text=True, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired):
        return "bubblewrap could not be run"
    if test.returncode == 0:
        return None
    cause = test.stderr.strip().rpartition("\n")[2] or f"exit status {test.returncode}"
    return f"the sandbox failed its self-test ({cause}). docs/python.md says what it needs"


def command(*arguments: str) -> list[str]:
    """Nothing is there but the interpreter, its libraries and an empty scratch folder."""
    python, packages = Path(sys.executable).resolve(), _package_folders()
    own = [python, Path(sys.base_prefix, "lib"), sysconfig.get_path("stdlib"), *packages]
    environment = ENVIRONMENT | {
        "PYTHONPATH": ":".join(["/factdesk", *packages]),
        "PYTHONHOME": sys.base_prefix,
        "LD_ORIGIN_PATH": str(python.parent),  # with no /proc, the loader cannot find this out
    }
    return [
        *(shutil.which("bwrap") or "bwrap", "--unshare-all", "--unshare-user", "--as-pid-1"),
        *("--uid", "65534", "--gid", "65534", "--cap-drop", "ALL", "--hostname", "sandbox"),
        *(word for name, value in environment.items() for word in ("--setenv", name, value)),
        *(word for path in map(str, [*SYSTEM, *own]) for word in ("--ro-bind-try", path, path)),
        *("--ro-bind", str(Path(__file__).with_name("guest")), "/factdesk/guest"),
        *("--dev", "/dev", "--remount-ro", "/dev"),
        *("--size", str(SCRATCH_MB * 2**20), "--tmpfs", "/scratch", "--chdir", "/scratch"),
        *("--remount-ro", "/", "--", str(python), "-S", "-P", "-B", "-m", "guest", *arguments),
    ]


def _package_folders() -> list[str]:
    origins = [spec.origin for name in PACKAGES if (spec := find_spec(name)) and spec.origin]
    return list(dict.fromkeys(str(Path(origin).parents[1]) for origin in origins))
