"""The former name of fileset.py, until its last importers have moved."""

from pylife.site.fileset import FileSet as Files
from pylife.site.fileset import digest, read_folder, under, unzipped, write_folder, zipped

__all__ = ["Files", "digest", "read_folder", "under", "unzipped", "write_folder", "zipped"]
