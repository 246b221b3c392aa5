"""Figures as other programs read them."""

import io
import json
import subprocess
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence

SVG = "{http://www.w3.org/2000/svg}"


def image_of(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def frames_of(data):
    """Each frame of a GIF or a WebP, with its milliseconds."""
    with Image.open(io.BytesIO(data)) as film:
        assert film.info["loop"] == 0
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(film)
        ]


def texts_of(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def video_facts(data, folder):
    """By ffprobe: the size, the number of frames and the rate. And the first frame, by ffmpeg."""
    (path := folder / "probed.mp4").write_bytes(data)
    probe = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", path]
    [stream] = json.loads(subprocess.run(probe, capture_output=True, check=True).stdout)["streams"]
    decode = ["ffmpeg", "-v", "error", "-i", path, "-frames:v", "1", "-c:v", "png", "-f", "image2"]
    first = image_of(subprocess.run([*decode, "-"], capture_output=True, check=True).stdout)
    return first.size, int(stream["nb_read_frames"]), stream["r_frame_rate"], first


def share_unlike(first, second, tolerance=0):
    """Of their pixels, those that differ by more than so many levels."""
    assert first.size == second.size
    red, green, blue = ImageChops.difference(first, second).split()
    levels = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(levels[tolerance + 1 :]) / sum(levels)
