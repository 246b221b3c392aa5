"""Paints frames under CPython, as static/applet/ does on a canvas."""

from pylife.formats.picture.codec import codec

codec()  # which says so in plain words if Pillow is missing
