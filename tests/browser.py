"""Pages in a real browser: the system's Chromium, else Playwright's own.

with chromium() as browser, visit(browser, path_or_url, **PHONE) as page:
    assert problems(page) == []
"""

import contextlib
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 700}}
DARK = {"color_scheme": "dark"}

_OVERLAPS = """() => [...document.querySelectorAll("svg")].flatMap(svg => {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")]
    .filter(text => text.textContent.trim() && text.checkVisibility({visibilityProperty: true}))
    .map(text => [text.textContent, text.getBoundingClientRect()]);
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  return labels.flatMap(([words, a], i) => [
    ...(shared(a, frame, "left", "right") < a.width - 2 ? [`${words} is cut off`] : []),
    ...labels.slice(0, i)
      .filter(([, b]) => shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 2)
      .map(([other]) => `${words} overlaps ${other}`),
  ]);
})"""


@contextlib.contextmanager
def chromium():
    """Only one may be open in a thread, so keep it in a fixture of module scope or less."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()


@contextlib.contextmanager
def visit(browser, target=None, **options):
    """A page in a context of its own, at a URL or a Path. `options` are the context's."""
    with browser.new_context(**{**DESKTOP, **options}) as context:
        page = context.new_page()
        page.errors, page.requested = [], []
        page.on("console", lambda said: said.type == "error" and page.errors.append(said.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("request", lambda request: page.requested.append(request.url))
        if target:
            page.goto(target.resolve().as_uri() if isinstance(target, Path) else target)
        yield page


def console_errors(page):
    return list(page.errors)


def serious_findings(page):
    """What axe-core rates serious or critical."""
    options = {"resultTypes": ["violations"], "preload": False}
    return [
        f"{violation['id']}: {node['html'][:200]}"
        for violation in Axe().run(page, options=options).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def overlapping_labels(page):
    """Texts in a picture that cover one another, or run off its edge."""
    return page.evaluate(_OVERLAPS)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > window.innerWidth")


def problems(page):
    """All of the above."""
    too_wide = ["the page scrolls sideways"] * scrolls_sideways(page)
    return [*console_errors(page), *overlapping_labels(page), *too_wide, *serious_findings(page)]


def screenshot(page, path, *, full_page=True):
    page.screenshot(path=path, full_page=full_page)
    return path
