### Why a game ended. Both players read these, so none says "you".
###
### $winner, $loser, $mover (the side to move) and $opponent (the other one) are sides.

## Headings.

ending-title-checkmate = Checkmate
ending-title-stalemate = Stalemate
ending-title-no-mate = No mate possible
ending-title-seventyfive-moves = Seventy-five moves
ending-title-repetition = Repetition
ending-title-fifty-moves = Fifty moves
ending-title-agreement = Draw agreed
ending-title-resignation = Resignation
ending-title-timeout = Out of time
ending-title-aborted = Called off
ending-title-desertion = Left the game
ending-title-player-removed = A player was removed
ending-title-recorded = Game over
ending-title-no-result = No result

## A few words for a list of games, without a full stop.

ending-summary-checkmate = { $winner } won by checkmate
ending-summary-stalemate = Drawn by stalemate
ending-summary-insufficient-material = Drawn: too few pieces to mate
ending-summary-dead-position = Drawn: no mate was possible
ending-summary-seventyfive-moves = Drawn by the seventy-five-move rule
ending-summary-fivefold-repetition = Drawn by fivefold repetition
ending-summary-fifty-moves = Drawn by the fifty-move rule
ending-summary-threefold-repetition = Drawn by threefold repetition
ending-summary-agreement = Drawn by agreement
ending-summary-resignation = { $winner } won by resignation
ending-summary-drawn-resignation = Drawn: resigned, but no mate was possible
ending-summary-timeout = { $winner } won on time
ending-summary-drawn-timeout = Drawn: out of time, but no mate was possible
ending-summary-aborted = Called off
ending-summary-desertion = { $winner } won: { $loser } left
ending-summary-drawn-desertion = Drawn: a player left, but no mate was possible
ending-summary-player-removed = No result: a player was removed
ending-summary-recorded-win = { $winner } won
ending-summary-recorded-draw = Drawn
ending-summary-no-result = No result recorded

## The sentence for each kind of ending, which holds whatever the board shows.

ending-checkmate = Checkmate, { $winner } wins.
ending-stalemate = Stalemate, a draw: { $mover } has no legal move, but is not in check.
ending-insufficient-material = A draw: with the pieces that are left, neither side could ever give checkmate.
ending-dead-position = A draw: whatever is played from here, neither side could ever give checkmate.
ending-seventyfive-moves = A draw: each side has made seventy-five moves without a capture or a pawn move.
ending-fivefold-repetition = A draw: the same position has now stood on the board five times.
ending-fifty-moves = A draw was claimed: each side has made fifty moves without a capture or a pawn move.
ending-threefold-repetition = A draw was claimed: the same position has stood on the board three times.
ending-agreement = A draw: one player offered it, and the other accepted.
ending-resignation = { $loser } resigned, so { $winner } wins.
ending-drawn-resignation = A draw: a player resigned, but the other could never have given checkmate.
ending-timeout = { $loser } ran out of time, so { $winner } wins.
ending-drawn-timeout = A draw: { $mover } ran out of time, but { $opponent } could never have given checkmate.
ending-aborted = The game was called off before both players had moved, so it has no result.
ending-desertion = { $loser } left the game and did not come back, so { $winner } wins.
ending-drawn-desertion = A draw: { $mover } left the game, but { $opponent } could never have given checkmate.
ending-player-removed = The owner removed one of the players from the club, so the game ends without a result.
ending-recorded-win = The record gives the game to { $winner }. It is not checkmate: most such games end by resignation or on time.
ending-recorded-draw = The record gives a draw. The game could have gone on: most such draws are agreed or claimed.
ending-no-result = The record stops here, and gives no result.

## Fuller sentences, where the board shows more. $side is a side, and $number is a move number.

# $checkers is a list of pieces, each with its square.
ending-checkmate-by = Checkmate, { $winner } wins: { $loser }'s king is attacked by { AND($checkers) }, and no move can save him.
# $numbers is a list of ending-move-number.
ending-threefold-repetition-at = A draw was claimed: the same position has stood on the board three times, with { $side } to play, at moves { AND($numbers) }.
ending-fivefold-repetition-at = A draw: the same position has now stood on the board five times, with { $side } to play, at moves { AND($numbers) }.
ending-move-number = { NUMBER($number, useGrouping: 0) }
ending-fifty-moves-since = A draw was claimed: each side has made fifty moves without a capture or a pawn move. The last one was { $side }'s move { NUMBER($number, useGrouping: 0) }.
ending-seventyfive-moves-since = A draw: each side has made seventy-five moves without a capture or a pawn move. The last one was { $side }'s move { NUMBER($number, useGrouping: 0) }.
ending-locked = A draw: the position is locked for good, so neither side could ever give checkmate.
ending-drawn-resignation-by = A draw: { $side } resigned, but { $opponent } could never have given checkmate.
ending-timeout-mate-possible = { $loser } ran out of time, so { $winner } wins. Even with so little, { $winner } could still have given checkmate.
