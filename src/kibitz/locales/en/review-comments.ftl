### What a review says about a move. tests/coach/claims.py checks each claim against the board.
###
### $person is "second" if the reader made the move. If it is "third", $side made it.
###
### Each comment is about a line of play, in which one side gains something. That side's first move:
###   $piece goes from $origin to $target.
###   $mover is that piece, or comment-mover if the side has another like it.
###   $action is "capture", "check" or "quiet".
### What the line gains:
###   $captured is the piece that is taken on $square, and $promoted what a pawn becomes there.
###   $checker gives mate from $checker_square, after $moves moves.
###   $won and $given are lists of comment-piece-count.

## Phrases. Give one an attribute, such as a case or a gender, if the sentences need it.

comment-mover = { $piece } on { $origin }
comment-first-move = { $action ->
    [capture] { $mover } taking on { $target }
    [check] { $mover } checking on { $target }
   *[quiet] { $mover } going to { $target }
}
comment-moves = { $moves ->
    [2] two moves
    [3] three moves
    [4] four moves
    [5] five moves
   *[other] { $moves } moves
}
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

## $pair is one of these two: the pieces that a fork or a double attack hits.

comment-pair = { $first } and { $second }
comment-pair-alike = two { FORM($piece, "plural") }

## What a mistake allows. The first move is the opponent's reply. In tactics, $front is the piece
## that a skewer drives away, $behind is the one that a pinned piece shields, $uncovered attacks
## from $uncovered_square, and $trapped stands on $trapped_square.

allowed-mate-in-one = This allows checkmate: the { $mover } goes to { $target }.
allowed-back-rank-mate = { $person ->
   *[second] This allows checkmate on the back rank, where your king is shut in by its own pieces. The { $checker } gives it on { $checker_square }.
    [third] This allows checkmate on the back rank, where { $side }'s king is shut in by its own pieces. The { $checker } gives it on { $checker_square }.
}
allowed-mate = This allows checkmate in { comment-moves }, starting with the { comment-first-move }.
allowed-hanging-piece = { $person ->
   *[second] This leaves your { $captured } on { $square } undefended, and the { $mover } takes it.
    [third] This leaves { $side }'s { $captured } on { $square } undefended, and the { $mover } takes it.
}
allowed-cheaper-attacker = { $person ->
   *[second] This lets the { $mover } take your { $captured } on { $square }, which is worth more.
    [third] This lets the { $mover } take { $side }'s { $captured } on { $square }, which is worth more.
}
allowed-outnumbered = { $person ->
   *[second] Your { $captured } on { $square } is not defended well enough, and the { $mover } takes it.
    [third] { $side }'s { $captured } on { $square } is not defended well enough, and the { $mover } takes it.
}
allowed-en-passant = { $person ->
   *[second] This lets the { $mover } take your pawn on { $square } en passant.
    [third] This lets the { $mover } take { $side }'s pawn on { $square } en passant.
}
allowed-exchange = { $person ->
   *[second] This exchange on { $square } costs you { AND($won) } for only { AND($given) }.
    [third] This exchange on { $square } costs { $side } { AND($won) } for only { AND($given) }.
}
allowed-fork = { $person ->
   *[second] This allows a fork: the { $mover } goes to { $target }, attacks your { $pair }, and then takes the { $captured } on { $square }.
    [third] This allows a fork: the { $mover } goes to { $target }, attacks { $side }'s { $pair }, and then takes the { $captured } on { $square }.
}
allowed-double-attack = { $person ->
   *[second] This allows a double attack: after the { $mover } goes to { $target }, your { $pair } are both attacked. Then the { $captured } on { $square } is taken.
    [third] This allows a double attack: after the { $mover } goes to { $target }, { $side }'s { $pair } are both attacked. Then the { $captured } on { $square } is taken.
}
allowed-skewer = { $person ->
   *[second] This allows a skewer: the { $mover } goes to { $target }, attacks your { $front }, and then takes the { $captured } behind it on { $square }.
    [third] This allows a skewer: the { $mover } goes to { $target }, attacks { $side }'s { $front }, and then takes the { $captured } behind it on { $square }.
}
allowed-pin = { $person ->
   *[second] This loses to a pin: the { $mover } goes to { $target } and attacks your { $captured } on { $square }, which is pinned to your { $behind }. Then it is taken.
    [third] This loses to a pin: the { $mover } goes to { $target } and attacks { $side }'s { $captured } on { $square }, which is pinned to the { $behind }. Then it is taken.
}
allowed-discovered-attack = { $person ->
   *[second] This allows a discovered attack: the { $mover } goes to { $target } and uncovers the { $uncovered } on { $uncovered_square }. Then your { $captured } on { $square } is taken.
    [third] This allows a discovered attack: the { $mover } goes to { $target } and uncovers the { $uncovered } on { $uncovered_square }. Then { $side }'s { $captured } on { $square } is taken.
}
allowed-double-check = { $person ->
   *[second] This allows a double check: the { $mover } goes to { $target } and uncovers the { $uncovered } on { $uncovered_square }. Then your { $captured } on { $square } is taken.
    [third] This allows a double check: the { $mover } goes to { $target } and uncovers the { $uncovered } on { $uncovered_square }. Then { $side }'s { $captured } on { $square } is taken.
}
allowed-trapped-piece = { $person ->
   *[second] After the { $mover } goes to { $target }, your { $trapped } on { $trapped_square } is trapped: it has no safe square, and is taken.
    [third] After the { $mover } goes to { $target }, { $side }'s { $trapped } on { $trapped_square } is trapped: it has no safe square, and is taken.
}
allowed-promotion = This lets a pawn through to { $square }, where it becomes a { $promoted }.
allowed-material = { $person ->
   *[second] This costs you { AND($won) }, starting with the { comment-first-move }.
    [third] This costs { $side } { AND($won) }, starting with the { comment-first-move }.
}
allowed-trade = { $person ->
   *[second] This costs you { AND($won) } for { AND($given) }, starting with the { comment-first-move }.
    [third] This costs { $side } { AND($won) } for { AND($given) }, starting with the { comment-first-move }.
}
allowed-stalemate = { $person ->
   *[second] This is stalemate, a draw, though you had the upper hand: the other side has no legal move, and is not in check.
    [third] This is stalemate, a draw, though { $side } had the upper hand: the other side has no legal move, and is not in check.
}

## What a mistake misses. The first move is the one that should have been played.

missed-mate-in-one = { $person ->
   *[second] You missed checkmate: your { $mover } could go to { $target }.
    [third] { $side } missed checkmate: the { $mover } could go to { $target }.
}
missed-back-rank-mate = { $person ->
   *[second] You missed checkmate on the back rank, where the king is shut in by its own pieces. Your { $checker } could give it on { $checker_square }.
    [third] { $side } missed checkmate on the back rank, where the king is shut in by its own pieces. The { $checker } could give it on { $checker_square }.
}
missed-mate = { $person ->
   *[second] You missed checkmate in { comment-moves }, starting with your { comment-first-move }.
    [third] { $side } missed checkmate in { comment-moves }, starting with the { comment-first-move }.
}
missed-hanging-piece = { $person ->
   *[second] You missed an undefended { $captured } on { $square }: your { $mover } could take it.
    [third] { $side } missed an undefended { $captured } on { $square }: the { $mover } could take it.
}
missed-cheaper-attacker = { $person ->
   *[second] Your { $mover } could have taken the { $captured } on { $square }, which is worth more.
    [third] { $side }'s { $mover } could have taken the { $captured } on { $square }, which is worth more.
}
missed-outnumbered = { $person ->
   *[second] The { $captured } on { $square } was not defended well enough: your { $mover } could take it.
    [third] The { $captured } on { $square } was not defended well enough: { $side }'s { $mover } could take it.
}
missed-en-passant = { $person ->
   *[second] Your { $mover } could have taken the pawn on { $square } en passant.
    [third] { $side }'s { $mover } could have taken the pawn on { $square } en passant.
}
missed-recapture = { $person ->
   *[second] You did not take back: your { $mover } could take the { $captured } on { $square }.
    [third] { $side } did not take back: the { $mover } could take the { $captured } on { $square }.
}
missed-fork = { $person ->
   *[second] You missed a fork: your { $mover } could go to { $target }, attack the { $pair }, and then take the { $captured } on { $square }.
    [third] { $side } missed a fork: the { $mover } could go to { $target }, attack the { $pair }, and then take the { $captured } on { $square }.
}
missed-double-attack = { $person ->
   *[second] You missed a double attack: after your { $mover } goes to { $target }, the { $pair } are both attacked. Then the { $captured } on { $square } could be taken.
    [third] { $side } missed a double attack: after the { $mover } goes to { $target }, the { $pair } are both attacked. Then the { $captured } on { $square } could be taken.
}
missed-skewer = { $person ->
   *[second] You missed a skewer: your { $mover } could go to { $target }, attack the { $front }, and then take the { $captured } behind it on { $square }.
    [third] { $side } missed a skewer: the { $mover } could go to { $target }, attack the { $front }, and then take the { $captured } behind it on { $square }.
}
missed-pin = { $person ->
   *[second] You missed a pin: your { $mover } could go to { $target } and attack the { $captured } on { $square }, which is pinned to the { $behind }. Then it could be taken.
    [third] { $side } missed a pin: the { $mover } could go to { $target } and attack the { $captured } on { $square }, which is pinned to the { $behind }. Then it could be taken.
}
missed-discovered-attack = { $person ->
   *[second] You missed a discovered attack: your { $mover } could go to { $target } and uncover your { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } could be taken.
    [third] { $side } missed a discovered attack: the { $mover } could go to { $target } and uncover the { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } could be taken.
}
missed-double-check = { $person ->
   *[second] You missed a double check: your { $mover } could go to { $target } and uncover your { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } could be taken.
    [third] { $side } missed a double check: the { $mover } could go to { $target } and uncover the { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } could be taken.
}
missed-trapped-piece = { $person ->
   *[second] Your { $mover } could go to { $target }, after which the { $trapped } on { $trapped_square } is trapped: it has no safe square.
    [third] { $side }'s { $mover } could go to { $target }, after which the { $trapped } on { $trapped_square } is trapped: it has no safe square.
}
missed-promotion = { $person ->
   *[second] You could have brought a pawn to { $square }, where it becomes a { $promoted }.
    [third] { $side } could have brought a pawn to { $square }, where it becomes a { $promoted }.
}
missed-material = { $person ->
   *[second] You could have won { AND($won) }, starting with your { comment-first-move }.
    [third] { $side } could have won { AND($won) }, starting with the { comment-first-move }.
}
missed-trade = { $person ->
   *[second] You could have won { AND($won) } for { AND($given) }, starting with your { comment-first-move }.
    [third] { $side } could have won { AND($won) } for { AND($given) }, starting with the { comment-first-move }.
}

## A mistake with no certain cause. The first move is the better one.

better-move = { $person ->
   *[second] It was better to move your { $piece } from { $origin } to { $target }.
    [third] It was better to move the { $piece } from { $origin } to { $target }.
}
better-capture = { $person ->
   *[second] It was better to take the { $captured } on { $square } with your { $mover }.
    [third] It was better to take the { $captured } on { $square } with the { $mover }.
}
better-en-passant = It was better to take the pawn on { $square } en passant.
better-castling = It was better to castle { $wing ->
   *[kingside] kingside
    [queenside] queenside
}.
better-promotion = It was better to make a { $promoted } on { $square }.

## A good move. The first move is the one that was played.

praise-mate-in-one = Checkmate, by the { $checker } on { $checker_square }.
praise-back-rank-mate = Checkmate on the back rank, by the { $checker } on { $checker_square }.
praise-mate = This forces checkmate in { comment-moves }.
praise-hanging-piece = Well seen: the { $captured } on { $square } was undefended.
praise-cheaper-attacker = { $person ->
   *[second] Well seen: the { $captured } on { $square } is worth more than your { $piece }.
    [third] Well seen: the { $captured } on { $square } is worth more than the { $piece }.
}
praise-outnumbered = Well counted: the { $captured } on { $square } was not defended well enough.
praise-fork = { $person ->
   *[second] A fork: your { $piece } on { $target } attacks the { $pair }, and then takes the { $captured } on { $square }.
    [third] A fork: { $side }'s { $piece } on { $target } attacks the { $pair }, and then takes the { $captured } on { $square }.
}
praise-double-attack = A double attack: now the { $pair } are both attacked. Then the { $captured } on { $square } can be taken.
praise-skewer = { $person ->
   *[second] A skewer: your { $piece } on { $target } attacks the { $front }, and then takes the { $captured } behind it on { $square }.
    [third] A skewer: { $side }'s { $piece } on { $target } attacks the { $front }, and then takes the { $captured } behind it on { $square }.
}
praise-pin = { $person ->
   *[second] A pin: your { $piece } on { $target } attacks the { $captured } on { $square }, which is pinned to the { $behind }. Then it can be taken.
    [third] A pin: { $side }'s { $piece } on { $target } attacks the { $captured } on { $square }, which is pinned to the { $behind }. Then it can be taken.
}
praise-discovered-attack = { $person ->
   *[second] A discovered attack: this uncovers your { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } can be taken.
    [third] A discovered attack: this uncovers { $side }'s { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } can be taken.
}
praise-double-check = { $person ->
   *[second] A double check: this uncovers your { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } can be taken.
    [third] A double check: this uncovers { $side }'s { $uncovered } on { $uncovered_square }. Then the { $captured } on { $square } can be taken.
}
praise-trapped-piece = Now the { $trapped } on { $trapped_square } is trapped: it has no safe square.
praise-promotion = This brings a pawn to { $square }, where it becomes a { $promoted }.
praise-material = This wins { AND($won) }.
praise-trade = This wins { AND($won) } for { AND($given) }.
praise-only-move = Well found: any other move was clearly worse.
praise-sound = A sound move: Kibitz finds nothing that is clearly better.
