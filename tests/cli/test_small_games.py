"""`kibitz small-games`."""


def test_a_game_is_explained_left_resumed_and_won(kibitz_command):
    arguments = "small-games", "first-capture", "--friend"
    first = kibitz_command(*arguments, stdin="e2e5\ne4\nd6\nundo\nd5\nquit\n").stdout
    assert "Whoever first takes anything wins" in first
    assert "FIDE" in first
    second = kibitz_command(*arguments, stdin="exd5\n").stdout
    assert "White wins. White has made the first capture: the pawn on d5." in second


def test_an_unknown_name_is_answered_with_the_names(kibitz_command):
    run = kibitz_command("small-games", "knight")
    assert (run.returncode, "first-capture" in run.stderr) == (2, True)
