"""`kibitz serve`."""

import signal
import socket
import sys
import time
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from kibitz.server.http_server import network_addresses
from tests.conftest import SERVE, serving
from tests.server.friends import new_client


def test_a_busy_default_port_moves_to_a_free_one(tmp_path):
    arguments = ("serve", "--no-browser")
    with serving(tmp_path, arguments) as first, serving(tmp_path, arguments) as second:
        assert first.url != second.url
        assert httpx.get(f"{second.url}/api/health", trust_env=False, timeout=30).is_success


def test_a_busy_port_that_was_asked_for_is_an_error(kibitz_command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = kibitz_command("serve", "--port", busy.getsockname()[1])
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "Choose another --host or --port" in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for the browser")
def test_the_bare_command_opens_the_browser_and_stops_cleanly_on_ctrl_c(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    with serving(tmp_path, (), BROWSER=str(browser)) as server:
        httpx.get(server.url, trust_env=False, timeout=30)
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert opened.read_text() == server.printed_link
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0


def test_a_game_survives_a_killed_server_and_goes_on_in_the_terminal(tmp_path, kibitz_command):
    with serving(tmp_path) as server, httpx.Client(trust_env=False, timeout=30) as owner:
        owner.get(server.printed_link)
        games = f"{server.url}/api/games"
        game = owner.post(games, json={"opponent": "same_screen"}).json()["id"]
        for ply, move in enumerate(["f3", "e5", "g4"]):
            owner.post(f"{games}/{game}/moves", json={"move": move, "ply": ply})
        server.process.kill()
    assert "Result: 0-1" in kibitz_command("play", "--resume", stdin="Qh4\n").stdout


def test_sharing_prints_the_networks_address_and_invitations_carry_it(tmp_path):
    with serving(tmp_path, (*SERVE, "--share")) as server, new_client(server.url) as client:
        game = client.post("/api/games", json={"opponent": "friend"}).json()["id"]
        invitation = client.post(f"/api/games/{game}/invitation").json()
        server.process.terminate()
        said = server.process.stdout.read()
    if "on no network" in said:
        assert invitation["qr"] is None
    else:
        address = invitation["url"].removesuffix(f"/games/{game}")
        assert (address in said, "127.0.0.1" in address, "▀" in said) == (True, False, True)


@pytest.mark.parametrize(
    "virtual", ["docker0", "bridge100", "VirtualBox Host-Only Ethernet Adapter"]
)
def test_a_virtual_machines_network_is_offered_last(monkeypatch, virtual):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in [(virtual, "192.168.56.1"), ("Wi-Fi", "10.0.0.7")]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8064))
    assert network_addresses(listener) == ["http://10.0.0.7:8064", "http://192.168.56.1:8064"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_its_database_as_one_file(tmp_path, stop):
    with serving(tmp_path) as server, new_client(server.url) as client:
        client.post("/api/games", json={"opponent": "friend"}).raise_for_status()
        server.process.send_signal(getattr(signal, stop))
        assert server.process.wait(20) == 0
    assert [file.name for file in tmp_path.iterdir()] == ["kibitz.db"]
