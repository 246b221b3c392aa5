"""Runs the built-in conduits again, and writes catalog/conduits.json. See tool_reports.py there."""

import json

from pylife import formats
from pylife.analysis import identify, site_effort
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.site.catalog.makeup import makeup_of
from pylife.site.catalog.tool_reports import RECORDED, has_one_input, key_of, run_conduit


def _record_conduits() -> None:
    reports, pool = {}, Pool()
    for slug in catalog.slugs():
        document = formats.read(catalog.path_of(slug).read_bytes())
        if makeup := makeup_of(document, pool):
            found = finish(identify(document, pool, site_effort(document)))
            if has_one_input(found, makeup):
                reports[key_of(document)] = run_conduit(document, pool)
    RECORDED.write_text(json.dumps(reports, indent=0, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    _record_conduits()
