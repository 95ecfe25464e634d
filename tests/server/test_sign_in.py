"""The owner's links, keys and PIN, and the links that the owner gives to players."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from kibitz.app import keys
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.messages import Message
from tests.conftest import SERVE, serving
from tests.server.friends import page
from tools.write_release_database import FOLDER

PIN = "2718"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, since these tests sign the owner out and set a PIN."""
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def new_browser(server):
    with ExitStack() as stack:

        def open_browser(link=None, url=server.url, **options):
            browser = httpx.Client(base_url=url, trust_env=False, timeout=60, **options)
            stack.enter_context(browser)
            if link:
                browser.get(link)
            return browser

        yield open_browser


@pytest.fixture
def owner(server, new_browser):
    browser = new_browser(server.link)
    browser.put("/api/me/pin", json={"pin": PIN}).raise_for_status()
    return browser


def me(browser):
    return browser.get("/api/me").json()


def play(browser):
    return "/api/games/" + browser.post("/api/games", json={"opponent": "same_screen"}).json()["id"]


def hand_over(browser):
    return browser.post("/api/me/switch", json={"id": None}).json()


def try_pin(browser, pin):
    return browser.post("/api/me/sign-in", json={"pin": pin})


def expect_closed(socket):
    def read_on():
        while socket.recv(30):
            pass

    with pytest.raises(ConnectionClosed, match="4409"):
        read_on()


def test_the_printed_link_signs_in_one_browser(server, new_browser):
    first, second, link = new_browser(), new_browser(), server.printed_link
    assert (second.head(link).status_code, me(second)["is_owner"]) == (303, False)
    assert [first.get(link).headers["location"] for _ in range(2)] == ["/", "/"]
    assert second.get(link).headers["location"] == "/me?link=spent"
    assert (me(first)["is_owner"], me(second)["is_owner"]) == (True, False)
    stored = b"".join(file.read_bytes() for file in server.home.glob("kibitz.db*"))
    for secret in (link.partition("=")[2], *first.cookies.values()):
        assert secret.encode() not in stored


def test_of_browsers_that_race_for_a_link_one_wins(server, new_browser):
    link, browsers = server.link, [new_browser() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda browser: browser.get(link), browsers))
    assert sum(me(browser)["is_owner"] for browser in browsers) == 1


def test_a_link_expires_and_is_no_cookie(server, new_browser, owner, monkeypatch):
    [name] = owner.cookies
    assert not me(new_browser(cookies={name: server.link.partition("=")[2]}))["is_owner"]
    monkeypatch.setattr(keys, "LINK_MINUTES", 0)
    assert not me(new_browser(server.link))["is_owner"]


def test_the_owners_own_link_works_once_too(new_browser, owner):
    link = owner.post("/api/me/link").json()["url"]
    assert [me(new_browser(link))["is_owner"] for _ in range(2)] == [True, False]


def test_a_link_that_the_owners_browser_opened_is_used_up(server, owner):
    owner.get(link := server.link)
    hand_over(owner)
    owner.get(link)
    assert not me(owner)["is_owner"]


@pytest.mark.parametrize("way", ["forget", "somebody new", "named", "earlier", "private link"])
def test_leaving_the_owner_revokes_the_key_and_closes_its_sockets(server, new_browser, way):
    browser = new_browser()
    pupil = browser.put("/api/me/name", json={"name": f"By {way}"}).json()["id"]
    private = browser.post("/api/me/link").json()["url"]
    browser.get(server.link)
    owner_id, copy = me(browser)["id"], new_browser(cookies=dict(browser.cookies))
    with page(browser, play(browser)) as socket:
        socket.recv(30)
        {
            "forget": lambda: browser.post("/api/me/forget"),
            "somebody new": lambda: hand_over(browser),
            "named": lambda: browser.post("/api/me/switch", json={"id": None, "name": "Next"}),
            "earlier": lambda: browser.post("/api/me/switch", json={"id": pupil}),
            "private link": lambda: browser.get(private),
        }[way]()
        expect_closed(socket)
    assert browser.post("/api/me/switch", json={"id": owner_id}).status_code == 403
    assert [it.delete(f"/api/club/{pupil}").status_code for it in (browser, copy)] == [403, 403]


def test_a_refused_nickname_hands_nothing_over(owner):
    assert owner.post("/api/me/switch", json={"id": None, "name": "The owner"}).status_code == 422
    assert me(owner)["is_owner"]


def test_the_pin_works_only_in_a_browser_that_was_handed_over(new_browser, owner):
    assert try_pin(new_browser(), PIN).status_code == 403
    hand_over(owner)
    assert owner.put("/api/me/pin", json={"pin": "9182"}).status_code == 403
    assert try_pin(owner, "0001").json()["detail"] == str(Message("sign-in-wrong-pin", left=4))
    back = try_pin(owner, PIN).json()
    assert (back["is_owner"], back["pin_tries_left"]) == (True, keys.PIN_TRIES)
    owner.post("/api/me/forget")
    assert try_pin(owner, PIN).status_code == 403


def test_parallel_guesses_lock_the_pin_until_a_fresh_link(server, new_browser, owner):
    hand_over(owner)
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda guess: try_pin(owner, f"{guess:04}").json(), range(12)))
    locked = {"detail": str(Message("sign-in-pin-locked"))}
    assert answers.count(locked) == 12 - (keys.PIN_TRIES - 1)
    assert try_pin(owner, PIN).json() == locked
    new_browser(server.link)
    assert try_pin(owner, PIN).json()["is_owner"]


@pytest.mark.parametrize("pin", ["", "271", "2718a", "1" * 13, "0000", "1234", "654321"])
def test_a_pin_that_is_malformed_or_obvious_is_refused(owner, pin):
    assert owner.put("/api/me/pin", json={"pin": pin}).status_code == 422


def test_signing_out_the_others_ends_their_keys_pins_and_links(server, new_browser, owner):
    other, handed, link = new_browser(server.link), new_browser(server.link), server.link
    hand_over(handed)
    assert handed.post("/api/me/sign-out-others").status_code == 403
    owner.post("/api/me/sign-out-others").raise_for_status()
    assert (me(other)["signed_out"], try_pin(handed, PIN).status_code) == ("owner", 403)
    assert (me(owner)["is_owner"], me(new_browser(link))["is_owner"]) == (True, False)


def test_a_revocation_reaches_another_server(tmp_path, database, new_browser):
    arguments = (*SERVE, *(("--database", database) if database else ()))
    with serving(tmp_path, arguments) as here, serving(tmp_path, arguments) as there:
        owner = new_browser(here.printed_link, here.url)
        other, pupil = new_browser(there.printed_link, there.url), new_browser(url=there.url)
        with page(other, play(other)) as owners, page(pupil, play(pupil)) as pupils:
            owners.recv(30), pupils.recv(30)
            owner.post("/api/me/sign-out-others")
            assert other.get("/api/club").status_code == 403
            owner.post(f"/api/club/{me(pupil)['id']}/link", json={"revoke_old": True})
            expect_closed(owners)
            expect_closed(pupils)
        assert me(pupil)["signed_out"] == "player"


def test_the_command_prints_a_link_to_the_running_server(server, new_browser, kibitz_command):
    link = re.search(r"http\S+", kibitz_command("link", home=server.home).stdout)[0]
    assert (link.startswith(server.url), me(new_browser(link))["is_owner"]) == (True, True)


def test_the_first_releases_owner_key_works_neither_as_link_nor_in_a_cookie(tmp_path, new_browser):
    shutil.copyfile(FOLDER / "0.1.0.db", tmp_path / DATABASE_NAME)
    noted = json.loads((FOLDER / "0.1.0.json").read_text(encoding="utf-8"))["players"]
    [(name, cookie)], [anns] = noted["Owner"]["cookies"].items(), noted["Ann"]["cookies"].values()
    old = cookie.partition(".")[0]
    with serving(tmp_path) as server:
        assert new_browser().get(f"{server.url}/?key={old}").headers["location"] == "/me?link=spent"
        first = me(new_browser(url=server.url, cookies={name: f"{old}.{anns}"}))
        assert (first["name"], first["signed_out"]) == (None, "owner")
        assert [other["name"] for other in first["others"]] == ["Ann"]
        assert me(new_browser(url=server.url, cookies={name: f"{anns}.{old}"}))["others"] == []
        assert me(new_browser(f"/?key={anns}", server.url))["name"] == "Ann"


def test_a_guests_work_moves_to_the_owner_only_when_the_owner_says_so(server, new_browser):
    browser, elsewhere = new_browser(), new_browser()
    game, guest = play(browser), me(browser)["id"]
    play(elsewhere)
    copy = new_browser(cookies=dict(browser.cookies))
    assert browser.get(server.link).headers["location"] == f"/me?guest={guest}"
    assert [len(it.get(game).json()["seats"]) for it in (browser, copy)] == [0, 2]
    assert browser.post("/api/me/merge", json={"id": me(elsewhere)["id"]}).status_code == 409
    assert browser.post("/api/me/merge", json={"id": guest}).json()["others"] == []
    assert [len(it.get(game).json()["seats"]) for it in (browser, copy)] == [2, 0]


def test_the_owner_gives_a_player_a_new_link_and_may_stop_the_old(new_browser, owner):
    pupil = new_browser()
    game, player = play(pupil), me(pupil)["id"]
    old, address = pupil.post("/api/me/link").json()["url"], f"/api/club/{player}/link"
    assert pupil.post(address, json={}).status_code == 403
    assert owner.post(f"/api/club/{'0' * 32}/link", json={}).status_code == 404
    second = owner.post(address, json={}).json()["url"]
    assert [me(new_browser(link))["id"] for link in (old, second)] == [player, player]
    third = owner.post(address, json={"revoke_old": True}).json()["url"]
    assert player not in [me(it)["id"] for it in (pupil, new_browser(old), new_browser(second))]
    assert new_browser(third).get(game).json()["seats"] == ["white", "black"]


def test_a_removed_players_open_page_does_not_bring_them_back(new_browser, owner):
    pupil = new_browser()
    player = pupil.put("/api/me/name", json={"name": "Gone"}).json()["id"]
    owner.delete(f"/api/club/{player}")
    named = {"Kibitz-Player": player}
    assert pupil.put("/api/me/name", json={"name": "Gone"}, headers=named).status_code == 409
    assert me(pupil)["id"] != player


def test_a_players_key_is_resolved_without_the_database(tmp_path):
    with Services(tmp_path) as services:
        services.players.rename("ann", "Ann")
        issued, own = services.players.new_key_for("ann", revoke_old=True), keys.new_key()
        services.players.keys.player_of(keys.new_key())
    resolve = services.players.keys.cached_player_of
    assert (resolve(issued), resolve(own)) == ("ann", keys.digest(own))
