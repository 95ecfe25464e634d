### What a teacher is told about a faulty lesson file.
###
### The names of fields and their fixed values are part of the file's format, so leave them as they
### are: kind, goal, moves, after, white, black, turn, fen, wrong, true, [[page]] and so on. $field
### is such a name. $text, $move, $first, $goal and $lesson are the teacher's words, in quotes.

# The heading of a teacher's lessons that name no chapter.
lesson-file-default-chapter = More lessons

## The frame of an error. $place lists the way to a field ("exercise 3, stars"), and $cause is one
## or more of the sentences below.

lesson-file-error = { $file }: { $cause }
lesson-file-error-at = { $file }: { $place }: { $cause }
lesson-file-place-item = { $field } { NUMBER($number, useGrouping: 0) }
lesson-file-place-line = line { NUMBER($line, useGrouping: 0) }
lesson-file-place-piece-lists = white and black

## The file as a whole. Here $cause is the operating system's own words.

lesson-file-folder-unreadable = The lessons folder cannot be read ({ $cause }).
lesson-file-unreadable = The file cannot be read ({ $cause }).
lesson-file-too-large = A lesson may be at most { $kilobytes } KB.
lesson-file-not-text = This is not a text file. Save it as plain text.
lesson-file-empty = The file is empty. A lesson begins with title = "...".
lesson-file-nested-too-deeply = Its brackets are nested too deeply.
lesson-file-huge-number = A number in it has far too many digits.
lesson-file-ends-in-txt = Rename the file so that it ends in .toml, without .txt.
lesson-file-needs-name = The file's name needs a letter or a digit.
lesson-file-name-taken = There already is a lesson { $lesson }. Rename the file.
lesson-file-builtin-format = This is a built-in lesson, whose words are kept in another file. Give it a title, a summary and each text, and remove the id of each page.

## Fields that are unknown or in the wrong place

lesson-file-unknown-field = There is no such field. The fields here are { AND($fields) }.
lesson-file-misspelt-field = There is no such field. Did you mean { $field }?
lesson-file-did-you-mean = Did you mean "{ $word }"?
lesson-file-unknown-kind = There is no such kind.
lesson-file-kinds-are = The kinds are { AND($kinds) }.
lesson-file-needs-heading = This belongs to a page or an exercise. Put [[page]] or [[exercise]] above it.
lesson-file-belongs-at-top = This belongs to the whole lesson. Move it above the first [[page]].
lesson-file-only-lesson-has = Only the whole lesson has a { $field }, above the first [[page]].
lesson-file-only-exercise-has-id = Only an exercise has an id, so remove this. The lesson's own id is its file's name.
lesson-file-not-on-a-page = A page has no such field. If this is an exercise, begin it with [[exercise]].
lesson-file-only-on-a-page = Only a page has this field. Remove it from the exercise.
lesson-file-not-in-this-kind = An exercise of the kind "{ $kind }" has no such field. Remove it, or change the kind.

## Values of the wrong form

lesson-file-missing = This is missing.
lesson-file-write-text = Write it as text in quotes, like { $field } = "{ $example }".
lesson-file-example-title = Knight forks
lesson-file-example-summary = Attack two pieces at once
lesson-file-example-chapter = Tactics
lesson-file-write-number = Write it as a whole number without quotes, like { $field } = 3.
lesson-file-write-boolean = Write { $field } = true or { $field } = false, without quotes.
lesson-file-write-heading = Begin each with { $heading }, on a line of its own.
lesson-file-write-list = Write it as a list, like { $example }.
lesson-file-write-wrong-choices = Give each wrong choice its own line, with why: wrong."The rook" = "Why it is wrong."
lesson-file-write-wrong-squares = Give each wrong square its own line, with why: wrong.e4 = "Why it is wrong."
lesson-file-write-one-square = Write one square, in quotes, like "e4".
lesson-file-allowed-values = This must be { OR($values) }, in small letters.
lesson-file-too-long = This is too long. Use at most { NUMBER($limit, useGrouping: 0) } characters.
lesson-file-too-many = There are too many. Give at most { $limit }.
lesson-file-too-small = This must be at least { $limit }.
lesson-file-too-great = This must be at most { $limit }.
lesson-file-empty-text = This is empty. Write something between the quotes.
lesson-file-control-character = This holds a control character. Remove it.
lesson-file-not-an-arrow = { $text } is not an arrow. Name its two ends, like e2e4.
lesson-file-no-squares = Name at least one square.

## Positions. $side is the side to move, and $other is its opponent.

lesson-file-not-a-piece = { $text } is not a piece on a square. For either side, write a capital K, Q, R, B or N and the square, like Nf3; for a pawn, just the square.
lesson-file-fen-as-pieces = This is a FEN. Write it as fen = "...", in place of white and black.
lesson-file-fen-and-pieces = Give either a FEN or the lists white and black, not both.
lesson-file-turn-with-fen = Remove this. A FEN says whose move it is, with w or b after the pieces.
lesson-file-turn-at-start = This goes only with the lists white and black. From the usual start White moves first, so remove it, and for Black to move, give White's move as after = "e4".
lesson-file-two-pieces = Two pieces stand on { $square }.
lesson-file-kings-touch = The two kings stand side by side, which they never can. Move them apart.
lesson-file-no-piece = There is no piece on { $square }. Name a square with one of { $side }'s.
lesson-file-other-sides-piece = { $side } is to move, and the piece on { $square } is the other side's.
lesson-file-other-turn = { $side } is to move here, but this works only with { $other } to move.
lesson-file-set-turn = Write turn = "{ $value }".
lesson-file-set-turn-in-fen = In the FEN, write { $letter } after the pieces.

## Moves. $why is one or more whole sentences.

lesson-file-if-turn-is-right = If { $side } is meant to move, the fault is in { $field }: { $why }
lesson-file-not-a-move = { $move } is not a move. Write each as one word, like Nf3 or g1f3, with spaces between.
lesson-file-unplayable = { $move } cannot be played.
lesson-file-out-of-turn = { $move } cannot be played by { $side }, whose turn it is. { $why } If it is meant for { $other }, a move of { $side }'s must come before it.
# Here $move is in notation, without quotes.
lesson-file-after-move = After { $move }, { $why }
lesson-file-just-one-move = Give just one move. Any that lead up to it go in the field after.
lesson-file-no-moves = Give at least one move.

## Any exercise. Here $first is the number of an earlier one.

lesson-file-exercise-twice = Only its words differ from exercise { $first }. Change its position or task.
lesson-file-page-out-of-order = Pages must be listed in the order in which they are shown, and after_exercise must leave an exercise to follow.
lesson-file-id-twice = Exercise { $first } has the same id. Give each an id of its own.
lesson-file-unknown-lesson = No lesson { $lesson } comes before this one.
lesson-file-see-lesson-ids = `kibitz learn --list` shows their ids.

## The kind "move"

lesson-file-no-goal-or-moves = Add a goal, like goal = "check", or else the right moves, like moves = "Ne7".
lesson-file-goal-and-moves = Give either a goal or the right moves, not both.
lesson-file-otherwise-missing = This is missing. With moves, add otherwise = "..." to say why any other misses.
lesson-file-otherwise-with-goal = Remove this. With a goal, Kibitz says why a move misses.
lesson-file-moves-are-a-line = This is a line of play, but here moves lists the right answers, each a single move from the position shown. Keep just { $first }, or use kind = "follow" to have the whole line played.
lesson-file-piece-makes-no-right-move = None of the right moves is made by the piece on this square.
lesson-file-other-piece-meets-goal = This piece has no move that meets the goal, but another has.
lesson-file-no-legal-move = The side to move has no legal move at all. Check the pieces.
lesson-file-unknown-goal = { $goal } is no goal.
lesson-file-goals-are = Use { OR($goals) }.
lesson-file-goal-needs-king = This goal needs the other side's king on the board.
lesson-file-goal-needs-check = This goal needs a check, but { $side } is in none.
lesson-file-goal-unmet = No legal move meets this goal.
lesson-file-check-position = Check the pieces, and whose move it is.
lesson-file-give-double-step = Put the pawn on its starting square, and give its double step as after = "d5".
lesson-file-give-repetitions = Give the moves that have already repeated the position in after.

## The kinds "stars", "capture" and "castle". $fewest and $stated count moves.

lesson-file-pieces-missing = This is missing. List the pieces, like white = "Ra1".
lesson-file-leave-king-out = The other side stands still and could not answer a check, so leave its king out.
lesson-file-mover-has-no-pieces = The side to move has no pieces.
lesson-file-star-hidden = A piece hides the star on { $square }. Move either.
lesson-file-nothing-to-take = The other side has no piece to take. Give it some.
lesson-file-may-not-castle = The side to move may not castle. It needs its king and a rook unmoved on their starting squares, and in a FEN the right to castle.
lesson-file-too-hard = This is too hard to check. Use fewer pieces.
lesson-file-impossible = It cannot be done in any number of moves. Check where the pieces can go.
lesson-file-other-fewest = The fewest is { $fewest }, not { $stated }.

## The kind "ending"

lesson-file-ending-needs-pieces = An ending needs its pieces, like white = "Ke1 Qd1" and black = "Ke5".
lesson-file-ending-no-king = { $side } has no king. An ending needs both.
lesson-file-ending-other-pieces = In an ending, the side to move has a king with one or two queens or rooks, and the other side a bare king. No other pieces may be on the board.
lesson-file-ending-unwinnable = Mate cannot be forced without losing a piece. Put yours farther from the bare king.
lesson-file-ending-too-few-moves = Against the best defence, mate takes { $needed } moves. Allow at least that many.

## The kinds "mark" and "setup"

lesson-file-nothing-to-mark = Add the squares to mark, like squares = "e4 d5", or a piece, like piece = "g1".
lesson-file-piece-and-squares = Give either a piece or the squares to mark, not both.
lesson-file-piece-cannot-move = This piece has no legal move, so there is nothing to mark.
lesson-file-setup-has-position = Setting up is always for the usual position. Remove white, black, fen and after.
lesson-file-setup-empty-square = No piece starts on { $square }.
lesson-file-setup-square-twice = { $square } is in given too. Keep it in one of them.

## The kinds "quiz", "legal" and "status". $reason and $status are values of the file's format.

lesson-file-choice-twice = The same choice is given twice. Each must differ from the others and the answer.
lesson-file-choice-is-hint = No choice may be the word "hint", which asks for one.
lesson-file-name-two-squares = Name the move's two squares, like e2e4.
lesson-file-choose-another-move = Choose another move to ask about.
lesson-file-reason-not-offered = "{ $reason }" cannot be offered as a choice.
lesson-file-list-true-reason = List the true reason, "{ $reason }", and others.
lesson-file-status-needs-king = { $side } is to move, and so needs a king.
lesson-file-list-true-status = List the true state, "{ $status }", and others.

## The kinds "line", "defend", "threat", "mate-in-two" and "exchange". Here $move is in notation.

lesson-file-needs-both-kings = { $side } has no king. This kind needs both.
lesson-file-line-ends-with-reply = Each line must begin and end with the learner's move.
lesson-file-lines-differ-in-reply = Two lines part after the same move of the learner's. Give each of the learner's moves one reply.
lesson-file-line-misses-goal = { $move } begins a line, but does not meet this goal.
lesson-file-wrong-is-right = { $move } is listed as a right move too. Keep it in one place.
lesson-file-write-wrong-moves = Give each wrong move its own line, with why: wrong.Nf3 = "Why it is wrong."
lesson-file-threat-in-check = { $side } is in check, so the other side cannot move again. Use kind = "line".
lesson-file-mate-in-one = { $move } is mate at once. Change the position, or use kind = "move" with goal = "checkmate".
lesson-file-no-mate-in-two = No move forces mate in two.
lesson-file-exchange-needs-capture = This move takes nothing. An exchange begins with a capture.
lesson-file-unknown-theme = { $theme } is no theme of the puzzles.
lesson-file-themes-are = Use { OR($themes) }.
