"""Somebody else's page, on another origin, with the element's script."""

import gzip

from tests.browser.applet import Applet


class Blog:
    def __init__(self, page, site, host_page):
        self.page, self._site, self._host_page = page, site, host_page

    def __call__(self, html, headers=None, files=None):
        """Opens a post, and gives a way to find its applets."""
        script = f'<script type="module" src="{self._site.url}static/life-applet.js"></script>'
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>{script}'
        self.page.goto(self._host_page(f"{head}<main><h1>A post</h1>{html}</main>", headers, files))
        self.page.evaluate("customElements.whenDefined('life-applet').then(() => null)")
        return lambda selector="life-applet": Applet(self.page, self._site, selector)

    @property
    def bytes_from_site(self):
        """The compressed size of all that the site was asked for."""
        files = [self._site.folder / path for path in self._site.requests]
        return sum(len(gzip.compress(file.read_bytes())) for file in files)
