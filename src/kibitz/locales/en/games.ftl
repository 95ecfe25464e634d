### Playing a game. $side is always "White" or "Black".

## Setting a game up

setup-bad-time = A clock needs some time on it, and at most 24 hours.
setup-bad-increment = The time added for each move is from 0 seconds to an hour.

## Why a move or another request is turned down

game-is-over = This game is over.
game-waits-for-friend = The game begins when your friend has joined.
game-time-has-run-out = { $side }'s time has run out.
game-other-sides-turn = It is { $side }'s turn.
game-not-your-turn = It is { $side }'s turn, not yours.
game-not-your-side = You are not playing { $side } in this game.
game-only-watching = This game belongs to other players, so you can only watch it.
game-has-changed = The game has changed in the meantime, so nothing was done.
game-cannot-abort = Only a game between friends can be called off, before both have moved.
game-cannot-pause = A game between two devices cannot be paused.
game-no-clock-to-pause = No clock is running, so there is nothing to pause.
game-not-paused = The game is not paused.
game-paused-on-computers-turn = The game is paused on the computer's turn. Resume it first.
game-cannot-delete = This game is your friend's too. Finish it or resign first.
game-no-hints = Hints are for your own turn in a game against the computer.
game-database-busy = The database is too busy. Try again.
game-engine-gave-no-move = The engine named no move.

## Offers of a draw or a takeback

offer-draw-already-made = { $side } has already offered a draw.
offer-no-draw = { $side } has not offered a draw.
offer-no-takeback = { $side } has not asked to take a move back.
offer-nothing-to-take-back = There is no move to take back.
offer-takeback-pending = A takeback has been asked for, and waits for its answer.
offer-repeated = You have asked that already. You may ask again after the next move.

## Claiming a draw. $side is to move.

claim-repetition = This position has stood on the board three times, so either player may claim a draw.
claim-fifty-moves = Each side has made fifty moves without a capture or a pawn move, so either player may claim a draw.
claim-repetition-by-move = { $side }'s next move can bring back a position for the third time. { $side } may name that move and claim a draw.
claim-fifty-moves-by-move = One more move makes fifty each without a capture or a pawn move. { $side } may name that move and claim a draw.
claim-unfounded = A draw can be claimed only when a position stands for the third time, or after fifty moves each without a capture or a pawn move.

## Games between two devices. A "seat" is the right to play one side.

friend-already-seated = You have a seat already. The other is for your friend.
friend-joined-too-late = Somebody else joined first, so there is no free seat. You can watch.
friend-no-free-seat = This game has no free seat, but you can watch it.
friend-not-waiting = This game is not waiting for anybody.
friend-unknown-code = No game is waiting under that code. Check it with your friend.
friend-code-already-used = The seat in that game is already taken. Ask for a new code.
friend-cannot-claim-yet = You can claim the game only when the other player has long been gone.
# $count is always more than one.
friend-too-many-challenges = You have { $count } open challenges. Withdraw one first.

## Rematches

rematch-not-for-imported = An imported game has no rematch.
rematch-already-begun = The rematch has already begun.
rematch-game-not-over = A rematch can be offered once this game is over.
rematch-no-opponent = This game has no other player now, so there can be no rematch.
rematch-was-declined = Your friend has declined a rematch, and may still offer one.
