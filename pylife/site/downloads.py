"""Fetching pinned files by the user's own tools, which know the certificates, proxy and login."""

import ast
import base64
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

from pylife.site.errors import BuildError

_PIP = (sys.executable, "-m", "pip")


def check_integrity(name: str, data: bytes, integrity: str) -> None:
    """Refuse a download that lacks this hash, which is in npm's notation: "sha512-<base64>"."""
    algorithm, _, expected = integrity.partition("-")
    if base64.b64encode(hashlib.new(algorithm, data).digest()).decode() != expected:
        raise BuildError(f"the download of {name} does not have its pinned hash")


def pip_download(requirement: str, python_version: str, folder: Path) -> None:
    """Have pip put one wheel in a folder. It has the terminal, where it may ask for a login."""
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    options += ["--python-version", python_version, "--dest", str(folder)]
    if not os.isatty(0):
        options.append("--no-input")
    command = [*_PIP, "download", *options, requirement]
    if subprocess.call(command, env=_pip_install_settings() | os.environ):
        raise BuildError(f"pip could not download {requirement}; its reason is above")


def _pip_install_settings() -> dict[str, str]:
    """The [install] section of pip's configuration, which `pip download` would not read."""
    listed = re.findall(r"^install\.([\w-]+)=(.*)$", output_of(*_PIP, "config", "list"), re.M)
    return {f"PIP_{key.upper().replace('-', '_')}": ast.literal_eval(text) for key, text in listed}


def output_of(*command: str) -> str:
    """What a tool prints, or nothing if it fails."""
    answer = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return answer.stdout.strip() if answer.returncode == 0 else ""
