"""The JSON of a game, which is cached between versions, viewers and languages."""

from dataclasses import asdict

from kibitz.play.policy import POLICIES
from tests.conftest import serving
from tests.server.friends import awaited, move, new_client, page, pair

GERMAN = """\
side-white = Weiß
side-black = Schwarz
label-to-move = { $side } ist am Zug
describe-move = { $side } zieht nach { $target }
"""


def test_two_players_of_one_game_each_read_their_own_language(tmp_path):
    (tmp_path / "locales/de").mkdir(parents=True)
    (tmp_path / "locales/de/game.ftl").write_text(GERMAN, encoding="utf-8")
    with (
        serving(tmp_path, KIBITZ_LOCALES=str(tmp_path / "locales")) as server,
        new_client(server.url, headers={"Accept-Language": "en"}) as white,
        new_client(server.url, headers={"Accept-Language": "de"}) as black,
    ):
        path = pair(white, black)
        with page(white, path) as english, page(black, path) as german:
            answers = [move(white, path, "e4", 0).json(), move(black, path, "e5", 1).json()]
            sent = [awaited(socket, lambda game: game["ply"] == 2) for socket in (english, german)]
    assert [game["status"] for game in answers] == ["Black to move", "Weiß ist am Zug"]
    assert [game["status"] for game in sent] == ["White to move", "Weiß ist am Zug"]
    assert [game["black"] for game in sent] == ["Black", "Schwarz"]
    assert [game["seats"] for game in sent] == [["white"], ["black"]]
    in_english, in_german = ([played["words"] for played in game["history"]] for game in sent)
    assert [words.split()[0] for words in in_english] == ["White", "Black"]
    assert [words.split()[0] for words in in_german] == ["Weiß", "Schwarz"]


def test_only_the_player_to_move_gets_the_legal_moves(client, stranger):
    path = pair(client, stranger)
    assert [len(player.get(path).json()["legal"]) for player in (client, stranger)] == [20, 0]
    assert move(client, path, "e4", 0).json()["legal"] == []
    assert "e5" in [legal["san"] for legal in stranger.get(path).json()["legal"]]


def test_the_history_follows_a_takeback_and_another_move(client, game):
    for ply, text in enumerate(["e4", "e5"]):
        move(client, game, text, ply)
    client.post(f"{game}/actions", json={"action": "take_back", "side": "white", "version": 2})
    answer = move(client, game, "c5", 1).json()
    assert [played["san"] for played in answer["history"]] == ["e4", "c5"]
    assert answer["moves"] == ["e2e4", "c7c5"]


def test_only_a_mating_move_has_words_without_the_mate(client, game):
    for ply, text in enumerate(["f3", "e5", "g4", "Qh4"]):
        history = move(client, game, text, ply).json()["history"]
    assert [played["words_without_mate"] for played in history[:3]] == [None] * 3
    assert history[3]["words_without_mate"] not in (None, history[3]["words"])


def test_a_game_says_what_it_allows_and_who_has_no_name(client, stranger):
    against_computer = client.post("/api/games", json={"opponent": "computer"}).json()
    assert against_computer["policy"] == asdict(POLICIES["computer"])
    assert against_computer["unnamed"] == ["white"]
    between_friends = client.get(pair(client, stranger)).json()
    assert between_friends["policy"] == asdict(POLICIES["friend"])
    assert between_friends["unnamed"] == ["white", "black"]
