"""Getting Debian's packages for the tests."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pylife.site.cache import cached
from pylife.site.errors import BuildError

_INSTALL = ["install", "--yes", "--no-install-recommends"]


def is_this_system():
    return Path("/etc/debian_version").exists() and bool(shutil.which("apt-get"))


def unpacked(*packages):
    """A folder of the cache with these packages and what the system lacks for them.

    It needs no root, and leaves the system as it is.
    """
    release = platform.freedesktop_os_release().get("VERSION_CODENAME", "unstable")
    name = f"debian/{release}-{platform.machine()}/{packages[0]}"
    return cached(name, lambda folder: _unpack(packages, folder))


def _unpack(packages, folder):
    print(f"Downloading Debian's {' '.join(packages)}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("lists", "archives"):
            Path(scratch, name, "partial").mkdir(parents=True)
        settings = [f"Dir::State::Lists={scratch}/lists", f"Dir::Cache={scratch}"]
        apt = ["apt-get", *(f"-o{each}" for each in [*settings, "Debug::NoLocking=1"])]
        _run(*apt, "update")
        _run(*apt, *_INSTALL, "--download-only", *packages)
        with ThreadPoolExecutor(2) as pool:
            debs = Path(scratch, "archives").glob("*.deb")
            list(pool.map(lambda deb: _run("dpkg-deb", "--extract", deb, folder), debs))


def install(packages):
    """Install packages as root. Anybody else is told the command."""
    names = " ".join(packages)
    if not is_this_system() or os.geteuid() != 0:
        raise BuildError(
            f"--all needs more programs. On Debian, run:\n"
            f"    sudo apt-get install --no-install-recommends {names}"
        )
    print(f"Installing Debian's {names}", file=sys.stderr)
    _run("apt-get", "update")
    _run("apt-get", *_INSTALL, *packages)


def _run(*command):
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    result = subprocess.run(command, env=unattended, capture_output=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        raise BuildError(f"{command[0]} failed:\n{result.stderr.decode(errors='replace').strip()}")
