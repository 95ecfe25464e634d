### The small games, which are played with only some of the pieces.

## The list, and the form that starts a game.

smallgames-title = Small games
smallgames-intro = Real games with only a few kinds of piece. You can play them before you know all the rules.
smallgames-not-shown = The small games can't be shown
smallgames-after-lesson = Try it in a small game
smallgames-all = All small games
smallgames-white-begins = White moves first.
smallgames-strength = How well does it play?
smallgames-easy = Easy
smallgames-medium = Medium
smallgames-hard = Hard
smallgames-go-on = Go on with your last game

## A game. $side is a side.

smallgames-game-not-shown = This game can't be shown
smallgames-waiting = Waiting for your friend
smallgames-invited = A friend has invited you to play.
smallgames-join = Join the game
smallgames-your-move = Your move
smallgames-rules = The rules
smallgames-take-back = Take back
smallgames-new-game = New game
smallgames-you-win = You win!
smallgames-side-wins = { $side } wins
smallgames-draw = A draw
smallgames-again = Play again
smallgames-next-game = Join the next game
