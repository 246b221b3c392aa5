"""The licences of the software that a site ships from others."""

from pylife.site.files import Files


def license_files() -> Files:
    return {}
