### What Kibitz says during an exercise, whoever wrote the lesson. The words of the built-in
### lessons are in lessons/. Prompts, tallies and choices have no full stop.

## Any exercise. $piece and $wanted name a piece with its square ("the rook on a1"), and $move
## describes a move ("White rook to c3").

exercise-no-hint = There is no hint from here. You can start again.
exercise-no-hint-in-test = The test has no hints. If you miss, you will be shown the lesson.
exercise-hint-piece = Move { $piece }.
exercise-hint-move = Play this: { $move }.
exercise-move-played = { $move }.
# Here $piece is only the kind of piece ("rook").
exercise-other-piece = That moves your { $piece }. This is a task for { $wanted }.

## A square that a learner or a teacher has typed. $text is what they typed, in quotes.

exercise-not-a-square = { $text } is not a square. Squares run from a1 to h8.
exercise-square-has-letter = { $text } is not a square. Write just { $square }, with no letter.
exercise-several-squares = { $text } is not one square. Write each by itself, like e4.

## Choices. $choice is the label of one, and $text is what the learner typed, in quotes.

exercise-no-such-choice = { $text } is not one of the choices.
exercise-hint-wrong-choice = It is not this one: { $choice }
exercise-hint-right-choice = Choose this one: { $choice }
exercise-quiz-right = { $choice }.

## Collecting stars, taking every piece or castling, in the fewest moves. $made and $fewest count
## moves. $attacker and $piece name a piece with its square, and $victim is a kind of piece.

exercise-fewest-tally = Moves: { $made }. It can be done in { $fewest }.
exercise-fewest-taken = { CAPITALIZE($attacker) } attacks { $target }, and takes your { $victim }.
exercise-fewest-dead-end = That is legal, but from there you could never finish: a pawn can't go back.
exercise-fewest-castling-lost = That is legal, but once the king or a rook has moved, it can never castle.
exercise-fewest-fixed = In this exercise { $piece } stays where it is. Find a way round it.
# $count is the number of stars or pieces that are left.
exercise-fewest-targets-left = { $count } more to go.
exercise-fewest-best = It can't be done in fewer moves.
exercise-fewest-slow = You took { $made } moves, and it can be done in { $fewest }.

## Mating a bare king. $made and $within count moves, $target is a square, $victim is a kind of
## piece, and $piece names a piece with its square.

exercise-ending-tally = Moves: { $made }. Aim for { $within } or fewer.
exercise-ending-piece-hangs = Nothing protects your { $victim } on { $target }, so the king takes it.
exercise-ending-piece-trapped = The king goes to { $target }, and then one of your pieces can't be saved.
exercise-ending-repetition = That position has now stood three times, so a draw could be claimed.
exercise-ending-fifty-moves = Fifty moves have gone by, so a draw could be claimed. Start again.
exercise-ending-too-late = From here, a draw could be claimed before you can force mate. Start again.
exercise-ending-shortcut = From here, the method would not give mate before a draw could be claimed. Take a shorter way: move { $piece }.
exercise-ending-slow = You took { $made } moves. Try for { $within } or fewer.

## Playing moves from their notation. $move, $played and $wanted are in notation ("Nf3").

exercise-follow-prompt = Play { $move }
exercise-follow-tally = Move { $number } of { $total }
exercise-follow-other-move = That move is written { $played }. The one to play is { $wanted }.

## Writing a move down. $san is its notation ("Nf3"), $move describes it in words, and $text is
## what the learner typed, in quotes.

exercise-write-prompt = { CAPITALIZE($piece) } from { $origin } to { $target }
exercise-write-right = { $san }: { $move }.
exercise-write-other-move = { $text } is another move: { $move }.
exercise-write-illegal = { $text } names a move that can't be played.
exercise-write-ambiguous = Two of your pieces could go there. After the letter, add the file or rank it leaves.
exercise-write-hint-letter = It begins with { $letter }.
exercise-write-hint-move = Write { $san }

## One of the rules below follows each of these two sentences.

exercise-write-unreadable = { $text } is not how a move is written.
exercise-write-nearly = That is the right move, but not yet as players write it.
exercise-write-rule-castling = Castling is O-O on the kingside and O-O-O on the queenside.
exercise-write-rule-pawn = A pawn has no letter: write just the square that it goes to.
exercise-write-rule-pawn-capture = When a pawn takes, write the file that it leaves, then x, then the square.
exercise-write-rule-piece = Write the piece's capital letter, then the square that it goes to.
exercise-write-rule-capture = A capture has an x before the square.
exercise-write-rule-promotion = A promotion ends with = and the new piece's capital letter.
exercise-write-rule-check = A check ends with +.
exercise-write-rule-checkmate = Checkmate ends with #.

## Finding or naming squares against the clock. $file is a letter, and $rank is a number.

exercise-drill-find = Find { $square }
exercise-drill-name = Name the ringed square
exercise-drill-tally = { $found } of { $total }
exercise-drill-right = Yes, that is { $square }.
exercise-drill-other-file = { $square } is on the right rank, but on file { $file }.
exercise-drill-other-rank = { $square } is on the right file, but on rank { $rank }.
exercise-drill-elsewhere = { $square } is over here, on file { $file } and rank { $rank }.
exercise-drill-hint-file = It is on file { $file }.
exercise-drill-hint-square = This is { $square }.
exercise-drill-slow = That took { NUMBER($taken, useGrouping: 0) } seconds. Try for { $allowed }.

## Marking squares. $piece is a kind of piece, $side is its colour, and $count counts squares.

exercise-mark-nothing = Mark at least one square first.
exercise-mark-own-square = The { $piece } already stands on { $square }. Mark only the squares that it can move to.
exercise-mark-other-piece = The piece on { $square } is a { FORM($side, "adjective") } { $piece }, which is not asked for.
exercise-mark-other-square = { $shade ->
    [light] { $square } is not asked for: it is a light square, on file { $file } and rank { $rank }.
   *[dark] { $square } is not asked for: it is a dark square, on file { $file } and rank { $rank }.
}
exercise-mark-missing-move = Those are right, but there is more: the { $piece } can also go to { $square }.
exercise-mark-missing-capture = Those are right, but there is more: the { $piece } can also take on { $square }.
exercise-mark-missing-square = Those are right, but there is more: { $square } is one too.
exercise-mark-hint-count = { $count ->
    [1] There is just one square to mark.
   *[other] There are { $count } squares to mark.
}
exercise-mark-hint-squares = Mark { AND($squares) }.
exercise-mark-right = { $count ->
    [1] That is the one.
    [2] You found both.
   *[other] You found all { $count }.
}

## Turning the board. The first two describe it to a learner who cannot see it.

exercise-orient-dark = A dark corner on your right
exercise-orient-light = A light corner on your right
exercise-orient-choice-turn = Turn the board
exercise-orient-choice-ready = It is ready
exercise-orient-turned = You gave the board a quarter turn.
exercise-orient-wrong = Not yet: the corner nearest your right hand must be a light square.
exercise-orient-right = A light square is at your right hand.

## Setting up the pieces. $piece is a kind of piece, $side is its colour, and $rank is a number.

exercise-setup-prompt = Place a { FORM($side, "adjective") } { $piece }
exercise-setup-tally = { $placed } of { $total } placed
exercise-setup-right = Yes, { $square } is right for the { $piece }.
# Here $piece names a piece with its square.
exercise-setup-occupied = { CAPITALIZE($piece) } is already there.
exercise-setup-pawn-rank = { $side }'s pawns start on rank { $rank }, in front of the other pieces.
exercise-setup-back-rank = { $side }'s { $piece } starts on rank { $rank }, the row nearest to that player.
exercise-setup-other-file = { $square } is the { $piece }'s square.
exercise-setup-not-asked = That is right for a { $piece }, but this one goes on { OR($squares) }.
# "It" is $piece.
exercise-setup-hint = It goes on { OR($squares) }.
exercise-setup-rule-rook = The rooks stand in the corners.
exercise-setup-rule-knight = The knights stand next to the rooks.
exercise-setup-rule-bishop = The bishops stand between the knights and the king and queen.
exercise-setup-rule-queen = The queen takes the middle square of her own colour.
exercise-setup-rule-king = The king stands in the middle, beside the square of the queen.
exercise-setup-rule-pawn = The pawns fill the row in front of the other pieces.

## Telling check, checkmate and stalemate apart. $side is the side to move.

exercise-status-prompt = { $side } to move
exercise-status-choice-check = Check
exercise-status-choice-checkmate = Checkmate
exercise-status-choice-stalemate = Stalemate
exercise-status-choice-none = None of these
exercise-status-choice-not-check = Not check
exercise-status-is-mate = It is check, and more: { $side } can't move away, block or capture.
exercise-status-has-no-move = Look for a move for { $side }: there is not one that is legal.
# $check is the sentence goal-in-check, and "him" is the king.
exercise-status-mate = Checkmate. { $check } No move can save him.
exercise-status-stalemate = Stalemate: { $side } is not in check, and has no legal move.

## Saying whether a move is legal. $piece is a kind of piece, and $move describes a move.

exercise-legal-prompt = { $side } { $piece } from { $origin } to { $target }
exercise-legal-choice-legal = Legal
exercise-legal-choice-illegal = Not legal
exercise-legal-is-illegal = Right, it is not legal.
exercise-legal-is-legal = It breaks no rule: { $move }.
exercise-legal-why-not = Why not?
exercise-legal-other-reason = That is not the trouble here.

## The answers to "Why not?". "It" is the move, or the piece that makes it.

exercise-reason-wrong-shape = That piece never moves that way
exercise-reason-blocked = It would have to jump over a piece
exercise-reason-own-piece = It would land on a piece of its own side
exercise-reason-pawn-backward = A pawn can't go backward
exercise-reason-pawn-double-step = The pawn has left its starting square
exercise-reason-pawn-blocked = A piece stands straight ahead of the pawn
exercise-reason-pawn-no-capture = The pawn has nothing to take there
exercise-reason-king-into-check = The king would step onto an attacked square
exercise-reason-still-in-check = The king is in check, and would stay so
exercise-reason-pinned = It would uncover an attack on its own king
exercise-reason-castling-right-lost = The king or that rook has moved before
exercise-reason-castling-blocked = A piece stands between king and rook
exercise-reason-castling-in-check = The king is in check now
exercise-reason-castling-through-check = The king would cross an attacked square
exercise-reason-castling-into-check = The king would land in check
exercise-reason-no-en-passant = The pawn beside it has not just made a double step
exercise-reason-opponent-piece = It is the other side's turn

## Lines, defences and mates in two. $side is the opponent, $move describes a move without its side
## ("king to h7"). $attacker names a piece with its square.

exercise-line-go-on = Go on.
exercise-line-other-move = That is not the move for this task. Look at each check, capture and threat that you have.
# $victim is a kind of piece.
exercise-line-can-be-taken = Now { $attacker } can take your { $victim } on { $target }.
exercise-defend-threat = { $side } threatens this: { $move }.
exercise-defend-look-again = Look for a better answer to the threat.
exercise-defend-other = Also good: { $move }.
exercise-mate-escape = { $side } has an answer: { $move }. Then you have no mate in one.
exercise-mate-now = Now give mate.

## Naming a threat. $side is the opponent, whose move the learner makes. $defender and $victim name
## a piece with its square, and $move describes a move.

exercise-threat-prompt = Make { $side }'s move
exercise-threat-answered = { CAPITALIZE($defender) } could take { $victim }.
exercise-threat-other = { $side } has a stronger move. Look at each check and capture.
exercise-threat-right = That is the threat: { $move }.

## Counting an exchange, and saying whether a move is safe. $move describes a move, $piece and
## $victim are kinds of piece, and $points is a number above zero.

exercise-look-ahead-prompt = { $move }
exercise-exchange-capture = { $side }'s { $piece } takes the { $victim } ({ $points }).
exercise-exchange-count-again = Add up what each side takes.
exercise-exchange-win = { $points ->
    [one] Win { $points } point
   *[other] Win { $points } points
}
exercise-exchange-lose = { $points ->
    [one] Lose { $points } point
   *[other] Lose { $points } points
}
exercise-exchange-even = Even
exercise-exchange-won = So you win { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
exercise-exchange-lost = So you lose { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
exercise-exchange-was-even = So it is even.
exercise-safety-choice-safe = Safe
exercise-safety-choice-unsafe = Not safe
exercise-safety-is-safe = Yes, it is safe.
exercise-safety-is-unsafe = It is not safe.
exercise-safety-nothing-wins = Play out each of { $side }'s checks and captures to the end. None of them comes out ahead.
exercise-safety-reply = { $side } has a strong answer: { $move }.
