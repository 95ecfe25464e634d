"""Why a move is refused, what a move did, and why a game ended.

The rules decide; this package only explains. Each explanation is data first, and takes its
sentence whole from `cases` or `endings.sentences`.
"""
