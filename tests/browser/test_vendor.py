"""The codecs from npm load and work as plain ES modules."""

import io

from PIL import Image

DECODE_BOTH = """async ([vendor, file]) => {
  const { GifReader, GifReaderLZWOutputIndexStream, GifWriter } = await import(`${vendor}/gif.js`);
  const { decode } = await import(`${vendor}/png.js`);
  const pixels = Uint8Array.of(0, 1, 1, 0), gif = new Uint8Array(100), indices = new Uint8Array(4);
  const writer = new GifWriter(gif, 2, 2, { palette: [0xffffff, 0] });
  writer.addFrame(0, 0, 2, 2, pixels);
  writer.end();
  GifReaderLZWOutputIndexStream(gif, new GifReader(gif).frameInfo(0).data_offset, indices, 4);
  const png = decode(Uint8Array.from(file));
  return [[...indices], [...png.data]];
}"""


def test_pictures_round_trip(page, site):
    page.goto(f"{site.url}licenses/")
    png = io.BytesIO()
    Image.frombytes("L", (2, 2), bytes([0, 1, 1, 0])).save(png, "PNG")
    vendor = f"{site.url}{site.assets}/vendor"
    assert page.evaluate(DECODE_BOTH, [vendor, list(png.getvalue())]) == [[0, 1, 1, 0]] * 2


def test_the_page_of_licences_is_accessible(page, site, axe):
    page.goto(f"{site.url}licenses/")
    assert axe(page) == []
    page.evaluate("document.querySelector('main').append(new Image(9, 9))")
    assert [line.partition(":")[0] for line in axe(page)] == ["image-alt"]
