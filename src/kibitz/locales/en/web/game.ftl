### A game's page.
### $name, $white and $black are what the players are called: a nickname, a level or a side.
### A side comes as its message, so FORM gives its attributes. FORM leaves any other name as it is.
### $side is a side, $piece a piece, $from and $to are squares, and $number counts the moves.

## Loading and connection.

gamepage-not-found-title = There is no such game
gamepage-not-found-text = It may have been deleted, or the address mistyped.
gamepage-withdrawn-title = The invitation was withdrawn
gamepage-withdrawn-text = The player who made it is no longer waiting for this game.
gamepage-seat-taken-label = The seat
gamepage-seat-taken = Somebody else took the free seat first, so you are watching this game.
gamepage-unavailable-title = The game can't be shown
gamepage-keeps-trying = This page keeps trying by itself.
gamepage-reconnecting = Reconnecting. Your game is saved.

## The bars above and below the board. $pieces is a list, with commas between its items.

gamepage-heading = { $white } against { $black }
gamepage-you = You
gamepage-here = here
gamepage-away = away
gamepage-to-move = to move
gamepage-captured = Captured: { $pieces }
gamepage-material-lead = The lead in pieces, counted in pawns

## The clocks.

gamepage-clock-label = { $side }'s clock
gamepage-clock-none = This game has no clock.
gamepage-clock-frozen = Kibitz isn't answering, so these are the last times that it gave.
gamepage-clock-ten-seconds = { $side } has ten seconds left.
gamepage-clock-under-a-second = { $side } has less than a second.
gamepage-clock-no-time = { $side } has no time left.
# $amounts holds the minutes, the seconds, or both.
gamepage-clock-time-left = { $side } has { AND($amounts) }.
gamepage-clock-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
gamepage-clock-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## What the speech bubble says about the position.

gamepage-your-move = Your move
gamepage-computer-thinking = The computer is thinking
gamepage-waiting-for = Waiting for { $name }
gamepage-how-to-move = Drag a piece, or choose it and then a square. If a move isn't allowed, you'll see why.
gamepage-watching = You are watching this game.
gamepage-check-title = { $side } is in check
gamepage-check-text = The king is attacked, and the next move must make it safe.
gamepage-replay-help = Step through the moves with the arrows.
gamepage-replay-move = Move { NUMBER($number, useGrouping: 0) }
gamepage-looking-back-at-move = Looking back at move { NUMBER($number, useGrouping: 0) }
gamepage-looking-back-at-start = Looking back at the start
gamepage-go-to-end = Go to the end
gamepage-back-to-game = Back to the game
gamepage-cut-short-label = This game is cut short
gamepage-download = Download the game as PGN

## A move that is chosen during the opponent's turn.

gamepage-premove-title = A planned move
gamepage-premove-text = You will move from { $from } to { $to } at once, if that is allowed.
gamepage-premove-while-paused = The game is paused. Press Resume, and after the computer's move you will move from { $from } to { $to }, if that is allowed.
gamepage-premove-announcement = You plan { $from } to { $to }.
gamepage-premove-cancel = Cancel it
gamepage-premove-illegal = The move that you had planned is not allowed now.

## A paused game, and the coach's warning, which pauses it too.

gamepage-paused-title = Paused
gamepage-paused-own-turn = The clocks are stopped. Resume, or make a move, to go on.
gamepage-paused-computers-turn = The clocks are stopped, and the computer waits. Press Resume to go on.
gamepage-paused-watching = The clocks are stopped until the game is resumed.
gamepage-resume = Resume
gamepage-warning-title = Are you sure?
gamepage-warning-take-back = Take it back
gamepage-warning-play-on = Play on

## The row of buttons, and the questions that two of them ask first.

gamepage-hint = Hint
gamepage-coach = Coach
gamepage-pause = Pause
gamepage-take-back = Take back
gamepage-offer-draw = Offer draw
gamepage-abort = Call off
gamepage-resign = Resign
gamepage-keep-playing = Keep playing
gamepage-offer-draw-title = Offer a draw?
gamepage-offer-draw-text = If the other player agrees, the game ends and nobody wins.
gamepage-offer-draw-confirm = Yes, offer it
gamepage-offer-draw-as-side = { $side } offers
gamepage-resign-title = Resign this game?
gamepage-resign-text = To resign is to give up. The game ends, and that cannot be taken back.
gamepage-resign-confirm = Yes, resign
gamepage-resign-as-side = { $side } resigns

## Offers.

gamepage-offer-question = Do you agree?
gamepage-offer-question-to-side = { $side }, do you agree?
gamepage-offer-accept = Accept
gamepage-offer-decline = Decline
gamepage-offer-declined-title = The answer is no
gamepage-draw-label = Draw offer
gamepage-draw-own = You have offered a draw.
gamepage-draw-other = { $name } offers a draw.
gamepage-draw-declined = The draw is declined, and the game goes on.
gamepage-draw-lapsed = The offer of a draw no longer stands.
gamepage-takeback-label = Takeback request
gamepage-takeback-own = You have asked to take your move back.
gamepage-takeback-other = { $name } asks to take a move back.
gamepage-takeback-declined = The takeback is declined, and the game goes on.
gamepage-takeback-lapsed = The request for a takeback no longer stands.
gamepage-rematch-label = Rematch offer
gamepage-rematch-own = You have offered a rematch.
gamepage-rematch-other = { $name } offers a rematch.
gamepage-rematch-lapsed = The offer of a rematch is off.
gamepage-rematch-declined-title = No rematch
gamepage-rematch-declined = { $name } has declined the rematch.
gamepage-rematch-button = Rematch
gamepage-rematch-withdraw = Withdraw offer
gamepage-rematch-accept = Accept rematch

## Claiming a draw, or the game of an opponent who has left.

gamepage-claim-label = Draw claim
gamepage-claim-move-label = The move to declare
gamepage-claim-move = The { $piece } from { $from } to { $to }
gamepage-claim-draw = Claim the draw
gamepage-absence-label = Your opponent is away
gamepage-absence-waiting = { $name } has left the game. If they stay away for { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, you can claim it.
gamepage-absence-claimable = { $name } has been gone for a long time. You may wait, or end the game.
gamepage-absence-claim = Claim the game

## The end of the game.

gamepage-result-label = Result
gamepage-result-hide = Hide the result
gamepage-result-draw = A draw: nobody wins
gamepage-result-you-win = You win
gamepage-result-player-wins = { $name } wins
gamepage-result-side-wins = { $side } wins
gamepage-ending-details = Why the game ended
gamepage-show-mate = Show that mate
gamepage-possible-mate-title = The mate that was still possible
gamepage-outcome-label = Your opponent
gamepage-play-next = Play { $name }, level { $level }

## For a screen reader. $description is one or two whole sentences about a move.
## $status is a phrase such as "White to move".

gamepage-announce-own-side = You play { $side } against { $name }.
gamepage-announce-players = { $white } against { $black }.
# $title is that of an imported study's chapter.
gamepage-announce-title = { $title }.
gamepage-announce-last-move = The last move: { $description }
gamepage-announce-move = Move { NUMBER($number, useGrouping: 0) }: { $description }
gamepage-announce-status = { $status }.
gamepage-announce-taken-back = The move is taken back.
gamepage-announce-paused = The game is paused.
gamepage-announce-resumed = The game goes on.
