"""Fixtures for any test that needs the built site or a browser."""

import os
import pickle
from contextlib import ExitStack

import pytest
from filelock import FileLock

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The BuildReport of the real site. Of parallel test processes, the first one builds it."""
    from pylife.site import build_site

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    outcome = shared / "site.pickle"
    with FileLock(shared / "site.lock"):
        if not outcome.exists():
            try:
                result = build_site(shared / "site")
            except Exception as error:
                result = error
            outcome.write_bytes(pickle.dumps(result))
    result = pickle.loads(outcome.read_bytes())
    if isinstance(result, Exception):
        raise result
    return result


@pytest.fixture(scope="session")
def site(built_site):
    """The site on loopback, under a sub-path: a Host, with `.url`, `.folder` and `.assets`."""
    from tests.hosts import Host

    with Host(built_site.folder, "/some/sub-path/", built_site.assets) as host:
        yield host


@pytest.fixture(autouse=True)
def _site_behaves_again(request):
    """Forget one test's overrides, headers and requests before the next."""
    host = request.getfixturevalue("site") if "site" in request.fixturenames else None
    yield
    if host:
        host.reset()


@pytest.fixture
def host_page(tmp_path):
    """host_page(html, headers={}, files={}): the URL of that page, on an origin of its own."""
    from pylife.site.fileset import write_folder
    from tests.hosts import Host

    with ExitStack() as hosts:

        def serve(html, headers=None, files=None):
            host = hosts.enter_context(Host(tmp_path))
            host.folder /= f"host-{host.server_port}"
            host.headers = dict(headers or {})
            for name, content in {"index.html": html, **(files or {})}.items():
                data = content.encode() if isinstance(content, str) else content
                write_folder(host.folder, {name: data})
            return host.url

        yield serve


@pytest.fixture(scope="session")
def browser(built_site):
    """Chromium. The site comes first, to be built while a missing browser is being fetched."""
    from playwright.sync_api import sync_playwright

    from tests.chromium import THRIFTY, launch_chromium

    with sync_playwright() as playwright:
        yield launch_chromium(playwright, *THRIFTY)


@pytest.fixture
def new_page(browser):
    """new_page(phone=, dark=, reduced_motion=, service_workers=, **Playwright's context options).

    Each page has a fresh profile, and starts a Python of its own. An uncaught error in it, or a
    request to any host but loopback, fails the test; a test that expects one empties the list
    `page.errors`.
    """
    contexts = []

    def open_page(phone=False, dark=False, reduced_motion=False, service_workers=False, **options):
        usual = _media(dark, reduced_motion)
        usual["service_workers"] = "allow" if service_workers else "block"
        contexts.append(_new_context(browser, phone, **usual | options))
        page = contexts[-1].new_page()
        page.errors = contexts[-1].errors
        return page

    yield open_page
    errors = [error for context in contexts for error in context.errors]
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def _warm_profiles():
    """The profiles whose Python is running, by whether they are a phone's."""
    return {}


@pytest.fixture
def warm_page(browser, site, _warm_profiles, request):
    """warm_page(phone=, dark=, reduced_motion=, viewport=): a new tab whose Python has started.

    It is checked as `new_page` is, has empty storage, and may use the clipboard. The tabs of one
    test share a profile. tests/browser/warm.py tells what they cannot test.
    """
    from tests.browser.warm import WarmProfile

    failures = request.session.testsfailed
    used = set()

    def open_page(phone=False, dark=False, reduced_motion=False, viewport=None):
        if phone not in _warm_profiles:
            context = _new_context(browser, phone, service_workers="block")
            _warm_profiles[phone] = WarmProfile(context, site)
        used.add(phone)
        site.clear_caches.append(_warm_profiles[phone].clear_cache)
        if site.has_overrides:
            _warm_profiles[phone].clear_cache()
        page = _warm_profiles[phone].open_tab()
        page.emulate_media(**_media(dark, reduced_motion))
        if viewport:
            page.set_viewport_size(viewport)
        page.errors = page.context.errors
        return page

    yield open_page
    errors = []
    for phone in used:
        profile = _warm_profiles.pop(phone)
        errors += profile.context.errors
        if errors or request.session.testsfailed > failures:
            profile.context.close()  # Its Python may be at fault.
        else:
            profile.reset()
            _warm_profiles[phone] = profile
    assert not errors


@pytest.fixture
def home(warm_page, site):
    """home(fragment="", **warm_page's options): the Applet of a home page that is ready."""
    from tests.browser.applet import Applet

    return lambda fragment="", **options: Applet.at_home(warm_page(**options), site, fragment)


def _media(dark, reduced_motion):
    return {
        "color_scheme": "dark" if dark else "light",
        "reduced_motion": "reduce" if reduced_motion else "no-preference",
    }


def _new_context(browser, phone, **options):
    context = browser.new_context(**(PHONE if phone else DESKTOP) | options)
    context.set_default_timeout(60_000)
    context.errors = _collect_errors(context)
    return context


def _collect_errors(context):
    errors = []

    def check_host(request):
        if request.url.startswith("http") and "//127.0.0.1:" not in request.url[:18]:
            errors.append(f"request to another host: {request.url}")

    context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
    context.on("requestfailed", check_host)  # the browser can reach only loopback
    return errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """axe(page): one line for each accessibility rule that the page breaks."""
    from pylife.site import npm

    script = (npm.package("axe-core") / "axe.min.js").read_text("utf-8")

    def violations(page):
        page.evaluate(f"() => {{ {script} }}")
        return [
            f"{rule['id']}: {rule['help']}: {[node['target'] for node in rule['nodes']]}"
            for rule in page.evaluate("axe.run().then((result) => result.violations)")
        ]

    return violations
