"""Gets a tarball from the user's npm registry: by npm where it is installed, else directly."""

import base64
import http.client
import os
import re
import shutil
import ssl
import subprocess
import urllib.parse
import urllib.request
from pathlib import Path

from pylife.site.errors import BuildError
from pylife.site.temporary import temporary_folder


def tarball(name: str, version: str, project: Path) -> bytes:
    if npm := shutil.which("npm"):
        return _npm_pack(npm, f"{name}@{version}", project)
    settings = _settings(project)
    scope, _, bare_name = name.rpartition("/")
    registry = settings.get(f"{scope}:registry") or settings["registry"]
    return _download(f"{registry.rstrip('/')}/{name}/-/{bare_name}-{version}.tgz", settings)


def _npm_pack(npm: str, package: str, project: Path) -> bytes:
    with temporary_folder("pylife-npm-") as folder:
        options = ["--loglevel=error", "--no-update-notifier", f"--pack-destination={folder}"]
        result = subprocess.run(
            [npm, "pack", *options, package],
            cwd=project,
            capture_output=True,
            stdin=subprocess.DEVNULL,
        )
        if result.returncode:
            reason = result.stderr.decode(errors="replace").strip()
            raise BuildError(f"npm could not download {package}:\n{reason}")
        [path] = folder.iterdir()
        return path.read_bytes()


def _settings(project: Path) -> dict[str, str]:
    """What the user's .npmrc, the project's and the environment say. The later one wins."""
    from_environment = {
        key.lower().removeprefix("npm_config_").replace("_", "-"): value
        for key, value in os.environ.items()
        if key.lower().startswith("npm_config_") and value
    }
    settings = {"registry": "https://registry.npmjs.org"}
    user_file = from_environment.get("userconfig") or os.path.expanduser("~/.npmrc")
    for path in filter(Path.is_file, [Path(user_file), project / ".npmrc"]):
        text = re.sub(r"\$\{(\w+)\}", lambda name: os.getenv(name[1], ""), path.read_text("utf-8"))
        for key, _, value in (line.partition("=") for line in text.splitlines()):
            settings[key.strip()] = value.strip().strip("\"'")
    return settings | from_environment


def _download(url: str, settings: dict[str, str]) -> bytes:
    parts = urllib.parse.urlsplit(url)
    public_url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    try:
        request = urllib.request.Request(public_url)
        if parts.username:
            login = urllib.parse.unquote(f"{parts.username}:{parts.password or ''}")
            request.add_unredirected_header("Authorization", f"Basic {_base64(login)}")
        elif authorization := _authorization(public_url, settings):
            request.add_unredirected_header("Authorization", authorization)
        with _opener(settings).open(request, timeout=60) as response:
            return bytes(response.read())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BuildError(
            f"could not download {public_url}: {getattr(error, 'reason', error)} "
            "(a registry, cafile, proxy or login can be set in ~/.npmrc)"
        ) from error


def _authorization(url: str, settings: dict[str, str]) -> str | None:
    """The login for the longest part of the URL that has one: `//host/path/:_authToken=...`."""
    place = url.partition(":")[2]
    while (place := place.rpartition("/")[0]) not in ("", "/"):
        if token := settings.get(f"{place}/:_authToken"):
            return f"Bearer {token}"
        if encoded := settings.get(f"{place}/:_auth"):
            return f"Basic {encoded}"
        if user := settings.get(f"{place}/:username"):
            password = base64.b64decode(settings.get(f"{place}/:_password", "")).decode()
            return f"Basic {_base64(f'{user}:{password}')}"
    return None


def _opener(settings: dict[str, str]) -> urllib.request.OpenerDirector:
    context = ssl.create_default_context()
    for path in filter(None, [settings.get("cafile"), os.getenv("NODE_EXTRA_CA_CERTS")]):
        context.load_verify_locations(os.path.expanduser(path))
    proxy = settings.get("https-proxy") or settings.get("proxy")
    return urllib.request.build_opener(
        urllib.request.HTTPSHandler(context=context),
        urllib.request.ProxyHandler({"http": proxy, "https": proxy} if proxy else None),
    )


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
