"""Kibitz as a user has it whose Python lacks its headers, so that nothing could be compiled."""

import json
import shutil
import subprocess
import sys

import httpx
import pytest

import kibitz
from tests.conftest import serving
from tests.support import ROOT, copy_source, stockfish

OPERA = """1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6
9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7
16. Qb8+ Nxb8 17. Rd8# 1-0"""
SUITES = ["test_board.py", "rules/test_cases.py", "pgn/test_tree.py"]
PROGRAM = """
import sys, pytest
from kibitz.rules.core import COMPILED
assert not COMPILED
sys.exit(pytest.main(sys.argv[1:]))
"""


@pytest.mark.compiled
def test_the_librarys_own_tests_pass_on_the_source(tmp_path):
    copy_source(tmp_path)
    options = ["-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "temporary"]
    command = [sys.executable, "-c", PROGRAM, *options, *(ROOT / "tests" / it for it in SUITES)]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    """Returns the environment variables under which the command runs from its source."""
    folder = tmp_path_factory.mktemp("source")
    copy_source(folder)
    shutil.copytree(f"{kibitz.__path__[0]}/static", folder / "kibitz/static")
    return {"PYTHONPATH": str(folder)}


def test_the_built_in_engine_declines_a_review_with_the_remedy(kibitz_command, interpreted):
    run = kibitz_command("review", "-", "--engine=builtin", stdin=OPERA, **interpreted)
    assert (run.returncode != 0, run.stdout) == (True, "")
    assert "Stockfish" in run.stderr
    assert "python3-dev" in run.stderr


def test_stockfish_is_found_and_ranks_morphy_above_his_opponents(kibitz_command, interpreted):
    stockfish()
    arguments = "review", "-", "--json", "--nodes=20000"
    review = json.loads(kibitz_command(*arguments, stdin=OPERA, **interpreted).stdout)
    assert review["engine"].startswith("Stockfish")
    assert review["accuracy"]["white"] > review["accuracy"]["black"]


def test_the_coach_gives_hints_and_warnings(kibitz_command, interpreted):
    fen = "7k/8/8/3p4/8/8/4Q3/4K3 w - - 0 1"
    arguments = "play", "--level=1", "--color=white", "--fen", fen
    run = kibitz_command(*arguments, stdin="coach on\nhint\nQc4\n", **interpreted)
    assert "Look at your" in run.stdout
    assert "That leaves your queen on c4 to be taken" in run.stdout


def test_without_stockfish_the_app_passes_no_judgment(tmp_path, interpreted):
    with (
        serving(tmp_path, KIBITZ_ENGINE="builtin", **interpreted) as server,
        httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=60) as client,
    ):
        [game] = client.post("/imports", content=OPERA).json()["added"]
        for path, body in (f"/games/{game}/review", None), ("/analysis/lines", {"moves": []}):
            declined = client.post(path, json=body)
            assert (declined.status_code, "Stockfish" in declined.text) == (409, True)
        assert client.get(f"/games/{game}/review").json()["review"] is None

        path = "/puzzles/" + client.get("/practice/next?theme=fork").json()["id"]
        verdicts = (
            client.post(f"{path}/answers", json={"moves": [move["uci"]]}).json()["verdict"]
            for move in client.get(path).json()["legal"]
        )
        wrong = next(verdict for verdict in verdicts if not verdict["good"])
        assert wrong["text"] == "That is not the move that this puzzle is looking for."
