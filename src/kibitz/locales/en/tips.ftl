### The habit that prevents each kind of mistake. A tip is general advice, and claims nothing about
### the position. It ends a comment, and also says what to work on after a game.

tip-safe-square = Before you move, look at what could take your pieces.
tip-count = Before an exchange, count the attackers and the defenders, and what each is worth.
tip-threat = After each of your opponent's moves, ask what it threatens.
tip-defender = Before you move a piece, ask what it is guarding.
tip-line = Before you move a piece, look at what stands behind it.
tip-captures = On every move, look at everything that you can take.
tip-recapture = When a piece of yours is taken, first see whether you can take back.
tip-en-passant = A pawn that steps two squares past an enemy pawn can be taken by it straight away.
tip-their-checks = Before you move, look at every check that your opponent could give.
tip-own-checks = On every move, look at every check that you can give.
tip-back-rank = Keep the back rank guarded, or give your king a square to escape to.
tip-stalemate = When you are winning, make sure that your opponent still has a move.
tip-draw = When you are winning, keep enough pieces to give checkmate, and do not repeat moves.
tip-fork = Look for squares from which one piece attacks two.
tip-double-attack = Watch every undefended piece: one move can make two threats.
tip-lined-up = Watch for two pieces that stand on one line.
tip-discovery = Watch any piece that stands in front of its own bishop, rook or queen.
tip-trapped = Before you move a piece forward, check that it has a way back.
tip-trapping = When a piece has few squares, look for a way to attack it.
tip-guards = When a piece has only one defender, ask what could happen to that defender.
tip-in-between = Before you count on a trade, look for a check or a capture that can come first.
tip-their-forcing = Before you move, look at your opponent's checks, captures and threats.
tip-own-forcing = On every move, look at your checks, captures and threats.
tip-early-queen = Bring out your knights and bishops before your queen.
tip-develop = In the opening, bring out a new piece with nearly every move.
tip-knights = Develop your knights towards the centre.
tip-centre = In the opening, fight for the four middle squares with your pawns.
tip-chased = Put your pieces where lesser ones cannot chase them.
tip-chasing = Look for useful moves that also attack something.
tip-idle-check = Before you give a check, look at how it will be answered.
tip-doubled-pawns = Before a trade, look at the pawns that each side is left with.
tip-rooks = Rooks are strongest on open files and on the seventh rank.
tip-castle = Castle early, before the centre opens.
tip-cover = Keep the pawns in front of your king where they are, unless you must move them.
tip-trading = Trade pieces when you are ahead, and keep them when you are behind.
tip-passed-pawn = Push your own passed pawns, and stop your opponent's early.
tip-square = In a pawn race, count the moves that the pawn and the king each need.
tip-opposition = With only pawns left, try to face the other king when it is its turn to move.
tip-key-squares = With a lone pawn, the fight is for the squares in front of it.
tip-active-king = In an ending, the king is a fighting piece: bring it forward.

## The one thing to work on after a game. $habit is a habit's title, and a tip follows.

focus-habit = { $times ->
    [one] { $habit } mattered most in this game.
    [2] { $habit } mattered most in this game, and happened twice.
   *[other] { $habit } mattered most in this game, and happened { $times } times.
}

## Kinds of mistake, as titles in a list of those that a player makes most.

habit-allowed-capture = Leaving a piece to be taken
habit-missed-capture = Missing a piece that could be taken
habit-allowed-mate = Allowing checkmate
habit-missed-mate = Missing checkmate
habit-fork = Overlooking a fork
habit-double-attack = Overlooking a double attack
habit-pin = Overlooking a pin
habit-skewer = Overlooking a skewer
habit-discovered-attack = Overlooking a discovered attack
habit-double-check = Overlooking a double check
habit-trapped-piece = Overlooking a trapped piece
habit-promotion = Overlooking a passed pawn
habit-exchange = Making a losing exchange
habit-stalemate = Letting a won game be drawn
habit-combination = Overlooking a forcing move
habit-ignored-threat = Overlooking a threat
habit-moved-defender = Moving a defender away
habit-removed-defender = Overlooking an attack on a defender
habit-in-between-move = Overlooking an in-between move
habit-development = Losing time in development
habit-early-queen = Bringing the queen out early
habit-centre = Giving up the centre
habit-king-safety = Leaving the king unsafe
habit-trading = Trading at the wrong time
habit-ending-king = Misplacing the king in an ending
