"""The other programs that `test --all` uses."""

import shutil
from pathlib import Path


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit():
    """WebKitGTK's own small browser."""
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def missing_packages():
    """Debian's names for those that this machine lacks."""
    found = {
        "ffmpeg": shutil.which("ffprobe"),
        "firefox-esr": firefox(),
        "git": shutil.which("git"),
        "golly": shutil.which("bgolly"),
        "npm": shutil.which("npm"),
        "webkit2gtk-driver": webkit(),
        "xauth": shutil.which("xauth"),
        "xvfb": shutil.which("xvfb-run"),
    }
    return [package for package, path in found.items() if not path]
