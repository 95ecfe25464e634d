"""Fixtures that drive Chromium against a real server."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.app import App
from tests.support import require

# The first is the quickest, since it builds no window and toolbar around each test's page.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# Loopback counts as a secure context, which would hide what plain HTTP on a home network lacks.
HOST = "kibitz.test"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TIMEOUT_MS = 20_000
# What Chromium logs when a test cuts the network, or leaves a game while it is connecting.
HARMLESS = ("ERR_INTERNET_DISCONNECTED", "closed before the connection is established")


def phone_of(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


@pytest.fixture(scope="package")
def browser():
    chromium = require(next(filter(None, map(shutil.which, CHROMIUMS)), None), "Chromium")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def visit(browser, server):
    """Opens the app as a new player. Console errors and requests to other hosts fail the test."""
    origin = f"http://{HOST}:{urlsplit(server.url).port}"
    contexts, faults = [], []

    def on_console(message):
        # Chromium logs each answer that is not a success, and a refused move is one.
        answered = message.text.startswith("Failed to load resource")
        expected = answered and message.location["url"].startswith(f"{origin}/api/")
        harmless = any(words in message.text for words in HARMLESS)
        if message.type in {"error", "warning"} and not expected and not harmless:
            faults.append(message.text)

    def on_request(request):
        if urlsplit(request.url).hostname not in (HOST, "127.0.0.1"):
            faults.append(f"A request to {request.url}")

    def open_app(**options):
        context = browser.new_context(**(DESKTOP | {"base_url": origin} | options))
        contexts.append(context)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        return App(context.new_page())

    yield open_app
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def app(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(**PHONE)
