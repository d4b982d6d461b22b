"""A real Chromium. A test fails on any console error, or any request that leaves loopback."""

from importlib.resources import files
from urllib.parse import urlsplit

import pytest

from balcao.accounts.users import sign_in_link
from tests.support.programs import find_program

PATIENCE_MS = 60_000
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        #: A test that causes an error on purpose takes it out with `expect_problem`.
        self.problems = []

    async def new_page(self, **options):
        """A page with cookies of its own."""
        defaults = {"viewport": DESKTOP, "locale": "pt-BR", "reduced_motion": "reduce"}
        context = await self._chromium.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda failure: self.problems.append(str(failure.error)))
        context.on("request", self._on_request)
        return await context.new_page()

    async def sign_in(self, api, then="/chat", **options):
        """A page that followed a sign-in link as `api`'s user. It takes relative addresses."""
        async with api.actor.write() as db:
            link = await sign_in_link(db, api.actor)
        page = await self.new_page(base_url=api.actor.runtime.settings.public_url, **options)
        await page.goto(link)
        await page.get_by_role("button").click()
        await page.get_by_role("navigation").first.wait_for()
        if then:
            await page.goto(then)
        return page

    def expect_problem(self, text):
        assert any(text in problem for problem in self.problems), self.problems
        self.problems = [problem for problem in self.problems if text not in problem]

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.problems.append(f"a request to {request.url}")


@pytest.fixture
async def browser():
    """Mark its tests `live` and `only("sqlite")`."""
    from playwright.async_api import async_playwright, expect

    expect.set_options(timeout=PATIENCE_MS)
    arguments = [
        "--disable-background-networking",
        "--disable-gpu",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    program = find_program("chromium")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=arguments)
        opened = Browser(chromium)
        yield opened
        problems = list(opened.problems)
        await chromium.close()
    assert problems == []


async def assert_accessible(page):
    """No serious or critical axe finding, and nothing wider than the window."""
    await page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    results = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    findings = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert findings == [], page.url
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def say(page, text):
    """Send a message in the chat, once the last reply has ended."""
    field = page.get_by_role("textbox", name="Mensagem", exact=True)
    await button(page, "Enviar").wait_for()
    await field.fill(text)
    await field.press("Enter")


async def drop(page, files):
    """Drag files, given by name, onto the page."""
    dragged = await page.evaluate_handle(
        """files => {
            const dragged = new DataTransfer();
            for (const name in files) dragged.items.add(new File([files[name]], name));
            return dragged;
        }""",
        files,
    )
    await page.get_by_role("main").dispatch_event("drop", {"dataTransfer": dragged})
