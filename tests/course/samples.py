"""A lesson such as a teacher might write."""

FORKS = """title = "Knight <b>forks</b>"
summary = "Two at once."

[[page]]
text = '''Zoë's knight attacks “two” pieces
          at once.'''
white = "Kg1 Nc7"
black = "Ke8 Ra8"
turn = "black"
arrows = "c7a8 c7e8"

[[exercise]]
kind = "stars"
text = "Jump to the {star}."
white = "Nb1"
stars = "c3"
fewest = 1

[[exercise]]
kind = "move"
text = "Give check."
white = "Kg1 Nb5"
black = "Ke8 Ra8"
goal = "check"
"""


def install(home, text=FORKS, name="forks.toml"):
    (home / "lessons").mkdir(exist_ok=True)
    path = home / "lessons" / name
    path.write_text(text, encoding="utf-8")
    return path
