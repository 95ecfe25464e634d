### The free board, where one moves both sides beside an engine, and the position editor.

## The free board. $side is a side, and $opening is an opening's name.

analysis-title = Free board
analysis-not-shown = This position can't be shown
analysis-mend-position = Set up the position
analysis-intro = Move the pieces of both sides, and see what the engine would play.
analysis-to-move = { $side } to move
analysis-opening = { $opening }.
analysis-no-kings = A game needs both kings, so there is no engine here. You can still move the pieces, and see what attacks a square.
analysis-no-move = { $side } has no move.
analysis-game-over = The game is over
analysis-back-to-puzzles = Puzzles
analysis-back-to-review = Review
analysis-explore = Explore
analysis-play-from-here = Play from here
analysis-attackers = What attacks?
analysis-attackers-title = What attacks a square?
analysis-attackers-text = Choose any square to find out.

## The engine's lines, and those that the player has tried.

analysis-engine = Engine
analysis-engine-lines = The engine's lines
analysis-thinking = Thinking…
# $move is a move in words, such as "White knight to f3".
analysis-engine-would-play = The engine would play: { $move }.
# A score of four characters or so: $winner mates in $moves moves.
analysis-mate-score =
    { $winner ->
        [white] +M{ $moves }
       *[black] -M{ $moves }
    }
# In place of a score, what a move leads to with best play.
analysis-outcome =
    { $outcome ->
        [win] Wins
        [draw] Draws
       *[loss] Loses
    }
analysis-chances = Winning chances: White { $white }%, Black { $black }%
analysis-other-lines = Other lines you tried
analysis-line-from-move = Move { NUMBER($number, useGrouping: 0) }

## The position editor.

editor-title = Set up a position
editor-place-title = Place the pieces
editor-place-text = Drag pieces onto the board or off it, or choose a piece and then its squares.
editor-playable = This position can be played.
editor-no-kings = A game needs both kings. Without them, you can still explore the position.
editor-illegal-title = This can't be played yet
editor-game-over-title = The game would be over
editor-keys = Enter picks a piece up, or puts the chosen one down. Delete takes a piece off the board.
editor-clear = Clear
editor-usual-start = Usual start
editor-flip = Flip
editor-turn = Whose move is it?
editor-fen = Paste or copy a FEN, the code in which chess programs share a position.

## The editor's palette and castling rights. $side is a side, and $piece is a piece.

editor-palette = Pieces to put on the board
editor-piece = { CAPITALIZE(FORM($side, "adjective")) } { $piece }
editor-move-tool = Move pieces
editor-erase-tool = Remove pieces
editor-castling = Who may still castle?
editor-castling-short = { $side }, short
editor-castling-long = { $side }, long
editor-castling-note = Only if king and rook are where they started.
