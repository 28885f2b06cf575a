"""Firefox and WebKit, which Playwright drives only in builds of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import takewhile

import pytest

PATIENCE = 60  # seconds
QUIET_FIREFOX = {
    "marionette.port": 0,  # any free one, which it then writes in its profile
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "security.sandbox.warn_unprivileged_namespaces": False,  # its bar would resize the page
    "browser.newtab.preload": False,
}


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"The web page is tested with {names[0]}, which is not on PATH.")
    return path


@contextmanager
def _running(command, home):
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    process = subprocess.Popen(
        command,
        env=os.environ | folders | {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def _connected(port):
    """`port` is asked each time, as the program may not have chosen one yet."""
    for _ in range(PATIENCE * 10):
        try:
            return socket.create_connection(("127.0.0.1", port()), PATIENCE)
        except (OSError, ValueError):
            time.sleep(0.1)
    raise TimeoutError("The browser did not start.")


@contextmanager
def firefox(home):
    """Yields a function that sends one WebDriver command, by Firefox's own Marionette protocol."""
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
    prefs = (f'user_pref("{name}", {json.dumps(value)});' for name, value in QUIET_FIREFOX.items())
    (home / "user.js").write_text("\n".join(prefs), encoding="utf-8")
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    with (
        _running(command, home),
        _connected(lambda: int((home / "MarionetteActivePort").read_bytes())) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            digits = takewhile(bytes.isdigit, iter(lambda: replies.read(1), b""))
            return json.loads(replies.read(int(b"".join(digits))))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{names.get(name, name)}", parameters]).encode()
            connection.sendall(b"%d:%b" % (len(message), message))
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()  # its greeting
        send("NewSession")
        yield send


@contextmanager
def webkit(home):
    """Yields a function that sends one WebDriver command."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def post(path, body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as driver:
            driver.request("POST", path, json.dumps(body))
            reply = driver.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    with _running([program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"], home):
        _connected(lambda: port).close()
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield lambda name, **parameters: post(f"/session/{session}/{name}", parameters)
