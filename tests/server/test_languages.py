"""One server answers each client in that client's language."""

import html
from concurrent.futures import ThreadPoolExecutor
from string import ascii_letters

import pytest
from websockets.exceptions import ConnectionClosed

from kibitz.messages import Message
from tests.conftest import serving
from tests.server.friends import awaited, move, new_client, page, pair
from tests.untranslated import untranslated
from tools.pseudo_language import TAG, disguise, write_pseudo_language

NO_GAME = f"/api/games/{'0' * 24}"
RUSSIAN = {
    "player-label-owner": "Хозяин клуба",
    "nickname-reserved-owner": "хозяин",
    "player-label-guest": "Гость",
    "nickname-reserved-guest": "гость",
    "request-no-such-game": "Я" * 100,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server that has the pseudo-language, and a few words of Russian."""
    locales = tmp_path_factory.mktemp("locales")
    write_pseudo_language(locales)
    (locales / "ru").mkdir()
    entries = "".join(f"{key} = {text}\n" for key, text in RUSSIAN.items())
    (locales / "ru/some.ftl").write_text(entries, encoding="utf-8")
    with serving(tmp_path_factory.mktemp("home"), KIBITZ_LOCALES=str(locales)) as running:
        yield running


@pytest.fixture
def foreigner(server):
    with new_client(server.url, headers={"Accept-Language": f"xx, {TAG};q=0.9, en;q=0.8"}) as it:
        yield it


def close_reason(socket):
    def read_until_closed():
        while True:
            socket.recv(30)

    with pytest.raises(ConnectionClosed) as closed:
        read_until_closed()
    return closed.value.rcvd.reason


@pytest.mark.parametrize(
    ("method", "path", "options", "key"),
    [
        ("GET", NO_GAME, {}, "request-no-such-game"),
        ("GET", "/api/club", {}, "sign-in-owner-only"),
        ("GET", "/api/nothing", {}, "request-no-such-route"),
        ("GET", "/api/me", {"headers": {"Kibitz-Player": "other"}}, "request-player-changed"),
        ("GET", "/api/me", {"headers": {"Origin": "null"}}, "request-wrong-origin"),
        ("PUT", "/api/me/name", {"json": {"name": "a\0"}}, "nickname-invisible"),
    ],
)
def test_requests_at_the_same_time_each_get_their_own_language(
    client, foreigner, method, path, options, key
):
    def ask(who):
        return who.request(method, path, **options).json()["detail"]

    english = str(Message(key))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, [client, foreigner] * 8)) == [english, disguise(english)] * 8


def test_a_fault_in_a_field_is_translated(client, foreigner):
    details = [
        it.post("/api/games", json={"opponent": "friend", "color": "red"}).json()["detail"]
        for it in (client, foreigner)
    ]
    fault = Message("invalid-choice", choices=("'white'", "'black'", "'random'"))
    assert details[0] == str(Message("invalid-field", field='"color"', fault=fault))
    assert all(part in details[1] for part in ('"color"', "'black'", disguise("should be")))


def test_the_servers_caches_keep_the_languages_apart(client, foreigner, game):
    description = str(Message("page-description"))
    for _ in range(2):
        for who, text in [(foreigner, disguise(description)), (client, description)]:
            assert text in html.unescape(who.get("/").text)
        statuses = [it.get(game).json()["status"] for it in (client, foreigner)]
        assert statuses[1] == disguise(statuses[0])


@pytest.mark.parametrize("path", ["/", "/api/me", "/api/lessons", NO_GAME])
def test_no_http_cache_can_give_one_readers_response_to_another(client, path):
    headers = client.get(path).headers
    assert (headers["vary"], headers["cache-control"]) == ("Accept-Language", "private, no-cache")


def texts_of(game):
    """Returns the catalogue's texts in a game, as a socket sent it."""
    ending = [game["ending"]["title"], game["ending"]["text"]] if game["ending"] else []
    return [game["status"], game["caption"], *(it["words"] for it in game["history"]), *ending]


def expect_own_languages(english_socket, foreign_socket, condition):
    english, foreign = (
        texts_of(awaited(socket, lambda sent: "ply" in sent and condition(sent)))
        for socket in (english_socket, foreign_socket)
    )
    assert untranslated(" ".join(foreign)) == []
    assert list(map(disguise, foreign)) == list(map(disguise, english))
    assert not any(set(text) & set(disguise(ascii_letters)) for text in english)


def test_two_players_each_read_their_own_language_until_a_flag_falls(client, foreigner):
    path = pair(client, foreigner, clock={"seconds": 600, "opponent_seconds": 1})
    with page(client, path) as english, page(foreigner, path) as foreign:
        for ply, (mover, text) in enumerate([(client, "e4"), (foreigner, "e5"), (client, "Nf3")]):
            move(mover, path, text, ply).raise_for_status()
            expect_own_languages(english, foreign, lambda game, ply=ply: game["ply"] > ply)
        expect_own_languages(english, foreign, lambda game: game["ending"])


@pytest.mark.parametrize("english_plays", [True, False])
def test_the_computers_reply_reaches_each_socket_in_its_language(client, foreigner, english_plays):
    player = client if english_plays else foreigner
    game = player.post("/api/games", json={"opponent": "computer", "level": 1}).json()
    path = f"/api/games/{game['id']}"
    with page(client, path) as english, page(foreigner, path) as foreign:
        move(player, path, "e4", 0).raise_for_status()
        expect_own_languages(english, foreign, lambda game: game["ply"] == 2)


def test_a_socket_is_closed_in_its_own_language_whoever_revokes_its_key(server, client, foreigner):
    game = foreigner.post("/api/games", json={"opponent": "same_screen"}).json()["id"]
    player = foreigner.get("/api/me").json()["id"]
    client.get(server.link)
    with page(foreigner, f"/api/games/{game}") as socket:
        socket.recv(30)
        client.post(f"/api/club/{player}/link", json={"revoke_old": True}).raise_for_status()
        reason = close_reason(socket)
    assert reason.startswith(disguise(str(Message("request-player-changed")))[:40])


def test_a_long_reason_for_closing_is_cut_between_two_letters(server):
    with new_client(server.url, headers={"Accept-Language": "ru"}) as it, page(it, NO_GAME) as live:
        assert close_reason(live) == "Я" * 60 + "…"


@pytest.mark.parametrize("name", ["Хозяин клуба!", "хозяин 2", "Гость", "ГОСТЬ 7"])
def test_a_nickname_cannot_imitate_a_label_of_another_language(client, name):
    answer = client.put("/api/me/name", json={"name": name})
    assert answer.json()["detail"] == str(Message("nickname-imitates-label", name=name))
