### The chessboard. Most of this is heard through a screen reader.
### $piece and $captured are pieces, $side and $turn are sides, and $square is a name such as "e4".

board-label = Chessboard

## A square's label. $facts lists these parts, with commas between them.

board-square-label = { $facts }
board-square-empty = { $square }, empty
board-square-occupied = { $square }, { FORM($side, "adjective") } { $piece }
board-square-in-check = in check
board-square-legal-move = legal move

## Answers to the key that asks where a piece can go. $targets lists squares and board-target-*.

board-no-move-asked = No move is asked for here.
board-no-piece = There is no piece on { $square }.
board-piece-must-wait = The { FORM($side, "adjective") } { $piece } on { $square } has to wait: it is { $turn }'s turn.
board-piece-has-no-move = The { FORM($side, "adjective") } { $piece } on { $square } has no move now.
board-piece-can-go = The { FORM($side, "adjective") } { $piece } on { $square } can go to { OR($targets) }.
board-target-castling = { $square } by castling
board-target-capture = { $square } taking a { $captured }

## The dialog that asks what a pawn becomes.

board-promotion-title = Promote your pawn
board-promotion-text = It has crossed the whole board. Choose the piece that it becomes.
board-promotion-cancel = Cancel
