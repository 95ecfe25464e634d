### The commands `kibitz why` and `kibitz diagram`. The names of options are never translated.
###
### $text is what the user typed, in quotation marks.

## The options that both have for setting up a position.

position-help-after = Moves to play first, such as "e4 e5".
position-chess960-needs-fen = --chess960 needs a FEN, to say which position is meant.
# $refusal is a sentence or two that say why.
position-bad-move = { $text } in --after cannot be played. { $refusal }

## kibitz why

why-help =
    Say whether a move is legal, and if not, why.

    Write the { usage-move } as you like, such as Nf3, g1 f3 or O-O. For whether it is good, see kibitz explain.
why-help-fen = The position, if not the usual start.
why-help-chess960 = The FEN is Chess960.
why-help-json = Answer in JSON.
# $description is the move in words, such as "White knight to f3".
why-legal = { $move } is legal: { $description }.
why-use-quotes = A FEN or several moves need quotes around them: --after "e4 e5".
why-no-legal-move = No move is legal here.

## kibitz diagram

diagram-help =
    Draw a position as SVG or text.

    Without a FEN, it is the usual start.
diagram-help-output = Write an .svg or a .txt file.
diagram-help-arrow = Such as g1f3. Repeatable.
diagram-help-mark = A square to ring. Repeatable.
diagram-help-flip = Black at the bottom.
diagram-help-svg = Print SVG instead of text.
# $suffix is the end of a file's name, such as ".png".
diagram-bad-suffix = A diagram is SVG or text, not { $suffix }. Name an .svg or a .txt file.
diagram-bad-arrow = { $text } is no arrow. Name two squares: --arrow g1f3.
diagram-bad-square = { $text } is not a square. Write --mark e4, or --arrow g1f3.
