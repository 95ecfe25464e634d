### The form for a new game.

newgame-title = Set up a game
newgame-start = Start the game
newgame-invite = Make the invitation

## The opponent and the colours.

newgame-opponent = Opponent
newgame-opponent-computer = The computer
newgame-opponent-same-screen = A friend at this screen
newgame-opponent-friend = A friend on another device
newgame-join-instead = Join a friend's game instead
newgame-character = Whom will you play?
newgame-with-habits = Those below have a habit that every player must learn to meet.
newgame-level = Level { $level }
newgame-level-and-rating = Level { $level }, estimated rating { NUMBER($rating, useGrouping: 0) }
newgame-record = You have won { $wins }, drawn { $draws } and lost { $losses }.
newgame-habit-lesson = Learn how to meet it
newgame-coach = Let a coach warn me of danger
newgame-color = Your pieces
newgame-color-random = Random
newgame-white-begins = White makes the first move.

## The clock.

newgame-clock = Clock
newgame-clock-none = No clock
newgame-clock-none-help = Take all the time you like.
newgame-clock-preset-help = Minutes for each player, plus seconds that every move adds.
newgame-clock-custom = Custom
newgame-minutes-own = Minutes for you
newgame-minutes-computer = Minutes for the computer
newgame-minutes-friend = Minutes for your friend
newgame-minutes-side = Minutes for { $side }
newgame-increment = Seconds added a move

## The starting position.

newgame-position = Starting position
newgame-position-standard = The usual
newgame-position-chess960 = Chess960
newgame-position-chess960-help = The pieces behind the pawns are shuffled.
newgame-position-odds = With odds
newgame-odds-piece = One side starts without a piece, to even the game. Which?
newgame-odds-queen = Queen
newgame-odds-rook = Rook
newgame-odds-knight = Knight
newgame-odds-giver = Who plays without it?
newgame-odds-me = Me
newgame-odds-friend = My friend
newgame-position-custom = My own
newgame-open-editor = Set up a position
newgame-fen-help = Paste a FEN, the code in which chess programs share a position.
newgame-chess960-castling = Castle as in Chess960
newgame-chosen-position = From your position
newgame-side-begins = { $side } moves first.
newgame-change-position = Change the position
