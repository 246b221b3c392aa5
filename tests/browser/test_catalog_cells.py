"""What the applet runs is what the catalog's source files hold."""

import pytest

from pylife import formats
from pylife.core.resources import CATALOG

OPEN_EACH = """async (slugs) => {
  const applet = document.querySelector("life-applet");
  const texts = [];
  for (const slug of slugs) {
    applet.setAttribute("pattern", slug);
    await applet.ready;
    texts.push(await applet.toRLE());
  }
  return texts;
}"""


@pytest.mark.wide
def test_every_gif_reads_back_in_the_browser_as_exactly_its_source(site, host_page, warm_page):
    sources = sorted(CATALOG.glob("*/*.rle"))
    script = f'<script type="module" src="{site.url}static/life-applet.js"></script>'
    page = warm_page(viewport={"width": 200, "height": 200})  # Little to paint.
    page.goto(host_page(f"<!doctype html>{script}<life-applet></life-applet>"))
    texts = page.evaluate(OPEN_EACH, [path.stem for path in sources])
    assert len(texts) >= 250
    for path, text in zip(sources, texts, strict=True):
        source, opened = formats.read(path.read_bytes()), formats.read(text)
        assert (opened.cells, opened.rule) == (source.cells, source.rule), path.stem
