"""Real Chromium, and what a reader does and sees in it."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 390, "height": 740}, {"width": 1280, "height": 900}

expect.set_options(timeout=60_000)


@contextmanager
def tab(browser, site, viewport):
    """It fails on any error in a script, and on anything that the security policy stops."""
    with browser.new_context(base_url=site.url, viewport=viewport) as context:
        context.set_default_timeout(60_000)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        yield page
        assert faults == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).last.click()


def ask(page, question):
    """Returns the turn that answers."""
    page.locator("#question").fill(question)
    return choose(page, "Ask")


def choose(page, button, within=None):
    with page.expect_event("load"):
        press(within or page, button)
    return page.locator(".turn").last


def download(page, name):
    with page.expect_download() as event:
        page.get_by_role("link", name=name, exact=True).first.click()
    return event.value.suggested_filename, event.value.path().read_bytes()


def is_uncovered(element):
    """Whether it is on screen, with nothing in front of it."""
    return element.evaluate("""element => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def check_accessible(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], (
        page.url
    )
