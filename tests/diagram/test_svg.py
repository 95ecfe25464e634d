"""SVG diagrams, from the library, from Jupyter and from `kibitz diagram`."""

from xml.etree import ElementTree

import pytest

import kibitz
from kibitz import A1, E2, E4, H8, Board, Move


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{http://www.w3.org/2000/svg}}{tag}")


def places(svg):
    link = "{http://www.w3.org/1999/xlink}href"
    return {use.get(link): (use.get("x"), use.get("y")) for use in elements(svg, "use")}


def test_picture_holds_its_own_pieces_and_their_credit():
    svg = Board().svg()
    assert len(elements(svg, "use")) == 32
    assert set(places(svg)) == {f"#{shape.get('id')}" for shape in elements(svg, "defs")[0]}
    assert "CC BY-SA" in elements(svg, "desc")[0].text


def test_flipping_moves_pieces_and_marks_alike():
    board = Board("7k/8/8/8/8/8/8/K7 w")
    assert places(board.svg())["#kibitz-wk"] == ("0", "280")
    flipped = board.svg(flipped=True, marks=[A1])
    assert places(flipped)["#kibitz-wk"] == ("280", "0")
    assert elements(flipped, "circle")[0].get("transform") == "translate(300 20)"


def test_arrows_are_moves_or_pairs_with_a_colour():
    paths = elements(Board().svg(arrows=[Move(E2, E4), (A1, H8, "#123456")]), "path")
    assert [path.get("transform") for path in paths] == [
        "translate(180 260) rotate(-90.0)",
        "translate(20 300) rotate(-45.0)",
    ]
    assert paths[1].get("fill") == "#123456"


@pytest.mark.parametrize(
    "wrong", [{"arrows": [(A1, H8, '"><script>')]}, {"marks": [64]}, {"size": 0}]
)
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(ValueError, match="not"):
        Board().svg(**wrong)


def test_boards_and_refusals_draw_themselves_in_a_notebook():
    assert Board()._repr_svg_() == Board().svg()
    assert len(elements(kibitz.explain(Board(), "Bc4")._repr_svg_(), "circle")) == 1
    with pytest.raises(kibitz.InvalidMoveError) as raised:
        Board().parse_move("<b>")
    assert "<svg" in raised.value.refusal._repr_html_()
    assert "&lt;b&gt;" in raised.value.refusal._repr_html_()


def test_command_writes_svg_or_text_by_the_name_of_the_file(kibitz_command, tmp_path):
    kibitz_command("diagram", "7k/8/8/8/8/8/8/K7 w", "-o", tmp_path / "a.svg", "--arrow", "a1b2")
    assert len(elements((tmp_path / "a.svg").read_text(), "path")) == 1
    kibitz_command("diagram", "--after", "e4", "--mark", "e4", "-o", tmp_path / "a.txt")
    assert " 4  .  .  .  . (P) .  .  ." in (tmp_path / "a.txt").read_text()
    assert " 8  r  n  b  q  k  b  n  r" in kibitz_command("diagram").stdout


@pytest.mark.parametrize(
    "wrong", [["8/8 w"], ["--arrow", "e2"], ["-o", "a.png"], ["-o", "no/a.svg"]]
)
def test_command_names_what_is_wrong(kibitz_command, wrong):
    done = kibitz_command("diagram", *wrong)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
