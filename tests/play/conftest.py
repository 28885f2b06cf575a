import pytest
from playwright.sync_api import sync_playwright

from tests.export.reading import web_page_of
from tests.play.other_browsers import program
from tests.play.pupil import Pupil

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright's event loop must be gone before other tests run."""
    path = program(*BROWSERS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def window(browser):
    """Opening one costs more than most tests do, so they share it."""
    with browser.new_context(has_touch=True, reduced_motion="reduce") as context:
        context.new_page()  # keeps it open
        yield context


@pytest.fixture
def page(window):
    """A new tab, which leaves nothing stored."""
    page = window.new_page()
    yield page
    for tab in window.pages[1:]:
        tab.evaluate("session = null; if (!refused.size) localStorage.clear()")
        tab.close()


@pytest.fixture
def visit(page, tmp_path):
    """Exports a puzzle and opens it. The test fails if the page complains or asks for anything."""
    complaints, requests, addresses = [], [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(puzzle, size=(1000, 700), **options):
        path = tmp_path / f"{len(addresses)}.html"
        path.write_text(web_page_of(puzzle, **options), encoding="utf-8")
        addresses.append(path.as_uri())
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(path.as_uri())
        return Pupil(page)

    yield open_page
    assert complaints == []
    assert {url.partition("#")[0] for url in requests} == set(addresses)
