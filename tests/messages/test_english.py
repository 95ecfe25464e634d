from tools.english_snapshot import SNAPSHOT, english


def test_the_english_is_that_of_the_snapshot():
    """After a change of wording, run `python -m tools.english_snapshot` and read the diff."""
    assert english().splitlines() == SNAPSHOT.read_text(encoding="utf-8").splitlines()
