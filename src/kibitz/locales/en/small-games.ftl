### The small games, which are played with only some of the pieces.

small-rook = Rook against pawns
small-rook-rules = The rook wins by taking all four pawns. The pawns win if one gets to the far side, or takes the rook.
small-bishop = Bishop against pawns
small-bishop-rules = The bishop wins by taking both pawns. The pawns win if one gets to the far side, or takes the bishop.
small-queen = Queen against pawns
small-queen-rules = The queen wins by taking all eight pawns. The pawns win if one gets to the far side, or takes the queen.
small-tip-taking-pawns = To take a piece, move onto its square. A pawn walks straight ahead, but takes one step diagonally forward.
small-pawns = Pawns against pawns
small-pawns-rules = Be the first to get a pawn to the far side, or take all the other pawns.
small-pawns-tip = If the side to move is blocked, it is a draw. A pawn that goes two squares past an enemy pawn can be taken in passing.
small-first-capture = First capture
small-first-capture-rules = Whoever first takes anything wins. There are no kings.
small-first-capture-tip = Attack two things at once, from a square where nothing can take you.

## How a game ends. $side is a side, $piece a piece and $target a square.

small-won-first-capture = { $side } has made the first capture: the { $piece } on { $target }.
small-won-piece = A { FORM($side, "adjective") } pawn has taken the { $piece } on { $target }.
small-won-all-pawns = { $side } has taken the last pawn.
small-won-through = A { FORM($side, "adjective") } pawn has got through to { $target }.
small-drawn-no-move = It is { $side }'s turn, but { $side } is blocked and has no move.
small-drawn-repetition = The same position has stood three times.
small-drawn-fifty-moves = Each side has made fifty moves without moving a pawn or taking anything.

## Refusals

small-unknown-kind = There is no small game called { $name }. Choose { OR($names) }.
small-no-such-game = This game is not yours, or it is gone. Only your latest { $kept } small games are kept.
small-join-first = Join the game first.
small-is-over = This game is over.
small-not-over = This game is not over yet.
small-not-your-turn = It is your friend's turn, or they have yet to join.
small-no-takeback = There is no move that you can take back.

## The terminal. $id is the name to type.

small-help = Play a game with only some of the pieces. Without a name, list the games.
small-help-strength = How well the computer plays.
small-help-color = The side that you play.
small-help-friend = Play a friend at this keyboard, in place of the computer.
small-help-new = Start afresh, even if a game is unfinished.
small-list-entry = { $id }: { $title }
small-list-end = To play, type for example: kibitz small-games rook
small-offer = Try it in a small game, { $title }: kibitz small-games { $id }
small-resumed = This is your unfinished game. To start afresh, add --new.
small-you-play = You play { $side }.
small-commands = Type a move, such as h1h5. Other commands: moves, undo, rules, quit.
small-prompt = { $side } to move>
small-changed = The game has gone on in another window, so that was not played.
small-side-wins = { $side } wins.
small-draw = It is a draw.
small-saved = The game is saved. The same command goes on with it.
