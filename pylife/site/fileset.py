"""Sets of files held in memory, as {relative POSIX path: content}."""

import hashlib
import io
import zipfile
from pathlib import Path

FileSet = dict[str, bytes]


def list_folder(folder: Path) -> list[str]:
    """The files below a folder, in order, leaving out hidden ones and Python's caches."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )


def read_folder(folder: Path) -> FileSet:
    return {name: (folder / name).read_bytes() for name in list_folder(folder)}


def write_folder(folder: Path, files: FileSet) -> None:
    for parent in {name.rpartition("/")[0] for name in files}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def under(prefix: str, files: FileSet) -> FileSet:
    return {f"{prefix}/{name}": content for name, content in files.items()}


def digest(files: FileSet) -> str:
    """A short name for exactly these files."""
    hashed = hashlib.sha256()
    for name, content in sorted(files.items()):
        hashed.update(f"{name}\0{len(content)}\0".encode(errors="surrogateescape"))
        hashed.update(content)
    return hashed.hexdigest()[:12]


def zipped(files: FileSet) -> bytes:
    """An uncompressed zip, the same bytes for the same files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(data: bytes) -> FileSet:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
