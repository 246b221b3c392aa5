"""Fetching a file that is pinned by its hash."""

import base64
import hashlib
import http.client
import subprocess
import urllib.parse
import urllib.request

from pylife.site.errors import BuildError


def download(url: str) -> bytes:
    parts = urllib.parse.urlsplit(url)
    public_url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    request = urllib.request.Request(public_url)
    if parts.username:
        login = urllib.parse.unquote(f"{parts.username}:{parts.password or ''}").encode()
        request.add_unredirected_header("Authorization", f"Basic {_base64(login)}")
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            return bytes(response.read())
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise BuildError(f"could not download {public_url}: {cause}") from error


def download_pinned(url: str, integrity: str) -> bytes:
    """The file at a URL, given its hash in npm's notation, such as "sha512-<base64>"."""
    algorithm, _, expected = integrity.partition("-")
    data = download(url)
    if _base64(hashlib.new(algorithm, data).digest()) != expected:
        raise BuildError(f"the download of {url.rpartition('/')[2]} does not have its pinned hash")
    return data


def ask(*command: str) -> str:
    """What a tool prints, or nothing if it fails."""
    answer = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return answer.stdout.strip() if answer.returncode == 0 else ""


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
