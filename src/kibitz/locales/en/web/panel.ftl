### The panel beside a board: the list of moves, hints, and help for the keyboard.

## Moves. $move is a move in words, such as "White knight to f3". $from and $to are squares.

panel-move-sentence = { $move }.
panel-move-by-squares = From { $from } to { $to }.
panel-start-position = The position before the first move.
panel-moves = Moves
panel-no-moves = The moves will be listed here.
panel-go-to-start = Start
panel-previous-move = Previous move
panel-next-move = Next move
panel-latest-move = Latest move
panel-flip = Flip the board
panel-flipped = The board is flipped.

## The field for typing a move.

panel-type-move = Type a move
panel-type-move-example = Type a move, like e2 e4
panel-submit-move = Move

## Answers to what the player has tried or asked.

panel-refused-title = That move isn't allowed
panel-failed-title = That didn't go through
panel-hint-title = A hint
panel-hint-ask-again = Ask again to see its move.
panel-readout-title = On the board
panel-attackers-title = What attacks { $square }?
panel-last-move-title = The last move
panel-clocks-title = The clocks
panel-no-clock = No clock runs here.
panel-game-over = The game is over, so no piece can move.
panel-cannot-type = No move can be typed here.

## The keyboard help.

keys-button = Keyboard help
keys-title = Playing by keyboard
keys-close = Close
keys-label = Keys
keys-anywhere = Anywhere
keys-on-board = On the board
keys-step = Step through the moves
keys-start-or-latest = Go to the start or the latest move
keys-reach-board = Reach the board
keys-move-cursor = Go from square to square
keys-pick-up = Pick a piece up, or put it down
keys-put-back = Put the piece back
keys-jump-to-piece = Jump to a king, queen, rook, bishop, knight or pawn; back with Shift
keys-jump-to-line = Jump to a row; with Shift, to a column
keys-read-square = What is on this square?
keys-read-moves = Where can this piece go?
keys-read-attackers = What attacks this square?
keys-read-last-move = What was the last move?
keys-read-clocks = How much time is left?
keys-show-help = Show this help
keys-draw-arrow = With a mouse, drag with the right button to draw an arrow.

## What is printed on the keys of a keyboard. $letter is a capital letter.

keys-name-home = Home
keys-name-end = End
keys-name-tab = Tab
keys-name-enter = Enter
keys-name-space = Space
keys-name-escape = Esc
keys-name-shifted = Shift+{ $letter }
