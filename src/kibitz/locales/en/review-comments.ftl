### What the coach says about a move. A comment is up to three sentences: the outcome (here), the
### idea (ideas.ftl) and a tip (tips.ftl). tests/coach/claims/ checks each claim on the board.
###
### Every sentence here, in ideas.ftl and in merits.ftl is given these:
###   $side made the move, and $opponent is the other side.
###   $person is "second" if the reader made the move, and otherwise "third".
###   $topic says whose move the sentence describes:
###     "allowed": the opponent's reply, which punishes the move
###     "missed":  the move that $side should have played
###     "praise":  the move that $side did play
###     "threat":  what $side would play, if it could move again
###
### A sentence that describes a move is also given these:
###   $piece goes from $origin to $target.
###   $mover is that piece, or comment-placed if its side has another like it.
###   $action is "capture", "check" or "quiet".
###   $timing is "now" for that side's first move in the line, "next" for its second, or "later".

## Phrases. They only keep English short, and a translation need not use them.

comment-you = { $person ->
   *[second] you
    [third] { $side }
}
comment-your = { $person ->
   *[second] your
    [third] { $side }'s
}
# Whose piece makes the move that is described.
comment-actor = { $topic ->
    [allowed] { $opponent }'s
    [threat] { $side }'s
   *[other] { comment-your }
}
# Whose pieces that move is aimed at.
comment-target = { $topic ->
    [allowed] { comment-your }
   *[other] the
}
comment-opening-subject = { $topic ->
    [allowed] Now { comment-actor } { $mover }
   *[other] { CAPITALIZE(comment-actor) } { $mover }
}
comment-subject = { $timing ->
   *[now] { comment-opening-subject }
    [next] Then { comment-actor } { $mover }
    [later] Later { comment-actor } { $mover }
}
comment-verb = { $action ->
    [capture] take on
   *[other] go to
}
comment-verbs = { $action ->
    [capture] takes on
   *[other] goes to
}
comment-moves-to = { $topic ->
    [missed] could { comment-verb } { $target }
    [threat] would { comment-verb } { $target }
   *[other] { comment-verbs } { $target }
}
comment-takes = { $topic ->
    [missed] could take
    [threat] would take
   *[other] takes
}
comment-is = { $topic ->
    [missed] was
   *[other] is
}
comment-going = { $action ->
    [capture] taking on
    [check] checking on
   *[quiet] going to
}
comment-first-move = { comment-actor } { $mover } { comment-going } { $target }
comment-moves = { $moves ->
    [2] two moves
    [3] three moves
    [4] four moves
    [5] five moves
    [6] six moves
    [7] seven moves
    [8] eight moves
    [9] nine moves
   *[other] { $moves } moves
}
comment-wing = { $wing ->
   *[kingside] kingside
    [queenside] queenside
}
comment-material = { COUNT($given) ->
    [0] { AND($won) }
   *[other] { AND($won) } for { AND($given) }
}

## Arguments. Give one an attribute, such as a case or a gender, if the sentences need it.

comment-placed = { $piece } on { $square }
comment-piece-count = { $count ->
    [1] a { $piece }
    [2] two { FORM($piece, "plural") }
    [3] three { FORM($piece, "plural") }
    [4] four { FORM($piece, "plural") }
    [5] five { FORM($piece, "plural") }
    [6] six { FORM($piece, "plural") }
    [7] seven { FORM($piece, "plural") }
    [8] eight { FORM($piece, "plural") }
   *[other] { $count } { FORM($piece, "plural") }
}
# Two pieces, each of which may be comment-placed.
comment-pair = { $first } and { $second }
# Two pieces of one kind, on the squares $first and $second.
comment-pair-alike = { FORM($piece, "plural") } on { $first } and { $second }

## Checkmate. $checker gives it from $checker_square, after $moves moves.

outcome-mate-in-one = { $topic ->
   *[allowed] This allows checkmate: { $opponent }'s { $mover } { comment-verbs } { $target }.
    [missed] { CAPITALIZE(comment-you) } missed checkmate: { comment-your } { $mover } could { comment-verb } { $target }.
    [praise] Checkmate, by the { $checker } on { $checker_square }.
    [threat] { $side } threatens checkmate: the { $mover } would { comment-verb } { $target }.
}
outcome-mate = { $topic ->
   *[allowed] This allows checkmate in { comment-moves }, starting with { comment-first-move }.
    [missed] { CAPITALIZE(comment-you) } missed checkmate in { comment-moves }, starting with { comment-first-move }.
    [praise] This forces checkmate in { comment-moves }.
    [threat] { $side } threatens checkmate in { comment-moves }, starting with { comment-first-move }.
}
outcome-stalemate = This is stalemate, a draw, though { comment-you } had the upper hand: { $opponent } has no legal move, and is not in check.
outcome-draw = This ends the game in a draw, though { comment-you } had the upper hand.

## The start of a line whose idea comes with the next move, where no gain is certain.

outcome-lead-up = { $topic ->
   *[allowed] This lets { $opponent }'s { $mover } { comment-verb } { $target }.
    [missed] { CAPITALIZE(comment-your) } { $mover } could { comment-verb } { $target }.
}

## Material. One side wins $won and gives $given for it. Both are lists of comment-piece-count.

outcome-material = { $topic ->
   *[allowed] This loses { comment-material }.
    [missed] { CAPITALIZE(comment-you) } could have won { comment-material }.
    [praise] This wins { comment-material }.
    [threat] { $side } threatens to win { comment-material }.
}
outcome-material-from = { $topic ->
   *[allowed] This loses { comment-material }, starting with { comment-first-move }.
    [missed] { CAPITALIZE(comment-you) } could have won { comment-material }, starting with { comment-first-move }.
    [praise] This wins { comment-material } in the next few moves.
    [threat] { $side } threatens to win { comment-material }, starting with { comment-first-move }.
}
# A pawn becomes a $promoted on $square.
outcome-promotion = { $topic ->
   *[allowed] This lets { $opponent }'s pawn through to { $square }, where it becomes a { $promoted }.
    [missed] { CAPITALIZE(comment-you) } could have brought a pawn to { $square }, where it becomes a { $promoted }.
    [praise] This brings a pawn to { $square }, where it becomes a { $promoted }.
    [threat] { $side } threatens to bring a pawn to { $square }, where it becomes a { $promoted }.
}

## A mistake with no certain cause: the reply that it allows, and the better move.

outcome-reply = After this, { $opponent }'s strongest reply is the { $mover } { comment-going } { $target }.
outcome-attacking-reply = After this, { $opponent }'s strongest reply is the { $mover } { comment-going } { $target }, attacking { comment-your } { $victim }.
outcome-castling-reply = After this, { $opponent }'s strongest reply is to castle { comment-wing }.
better-move = It was better to move { comment-your } { $piece } from { $origin } to { $target }.
better-capture = It was better to take the { $captured } on { $square } with { comment-your } { $mover }.
better-en-passant = It was better to take the pawn on { $square } en passant.
better-castling = It was better to castle { comment-wing }.
better-promotion = It was better to make a { $promoted } on { $square }.

## A mistake that only repeats the one on move $number. $what is mate, principle or other.

repeat-allowed = { $what ->
    [mate] The checkmate from move { $number } is still there, with { comment-first-move }.
   *[other] The danger from move { $number } is still there: { comment-first-move }.
}
repeat-missed = { $what ->
    [mate] The checkmate from move { $number } was still there, with { comment-first-move }.
    [principle] As on move { $number }, there was a better move: { comment-first-move }.
   *[other] The chance from move { $number } was still there: { comment-first-move }.
}

## Answers to "What does that move threaten?", when there is no threat to show.

threat-check = { $side } gives check, and that must be answered first.
threat-none = Kibitz sees no threat by { $side } to give checkmate or to win anything.
threat-game-over = The game is over, so nothing is threatened.
