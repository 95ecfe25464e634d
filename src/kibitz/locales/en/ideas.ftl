### The ideas behind mistakes and good moves. review-comments.ftl explains the common arguments and
### phrases. An argument that names a piece is either that piece or comment-placed.

## Captures. $captured is the piece that is taken on $square, and $guard is one that defends it.

idea-undefended = { $timing ->
   *[now] { CAPITALIZE(comment-target) } { $captured } on { $square } { comment-is } undefended, and { comment-actor } { $mover } { comment-takes } it.
    [next] Then { comment-actor } { $mover } { comment-takes } the undefended { $captured } on { $square }.
    [later] Later { comment-actor } { $mover } { comment-takes } the undefended { $captured } on { $square }.
}
idea-cheaper = { comment-subject } { comment-takes } { comment-target } { $captured } on { $square }, which is worth more.
idea-outnumbered = { $timing ->
   *[now] { CAPITALIZE(comment-target) } { $captured } on { $square } { comment-is } attacked more often than it { comment-is } defended, and { comment-actor } { $mover } { comment-takes } it.
    [next] Then { comment-actor } { $mover } { comment-takes } the { $captured } on { $square }, which has too few defenders.
    [later] Later { comment-actor } { $mover } { comment-takes } the { $captured } on { $square }, which has too few defenders.
}
idea-en-passant = { comment-subject } { comment-takes } the pawn on { $square } en passant.
idea-pinned-defender = { comment-subject } { comment-takes } the { $captured } on { $square }: the { $guard } that guards it is pinned to { comment-target } { $behind }.
idea-recapture = { CAPITALIZE(comment-you) } did not take back: { comment-your } { $mover } could take the { $captured } on { $square }.
idea-defended = The { $captured } on { $square } was defended, and { $opponent }'s { $mover } takes back.
idea-two-for-a-rook = The exchange on { $square } gives two pieces for a rook and a pawn. The points are equal, but here the two pieces are stronger.
idea-miscounted = { $opponent }'s { $mover } takes back on { $square }, and the exchange there ends in { $opponent }'s favour.

## What the move overlooked. $moved is the piece that made it. $attacker could already take $victim.

idea-ignored-attack = { $opponent }'s { $attacker } was attacking { comment-your } { $victim }, and this move does not save it.
idea-ignored-threat = { $opponent } had a threat, starting with the { $mover } { comment-going } { $target }, and this move does not stop it.
idea-ignored-mate = { $opponent } threatened mate on { $square }, and this move does not stop it.
idea-already-threatened = { $opponent } was already threatening that.
idea-moved-defender = { CAPITALIZE(comment-your) } { $guard } was guarding the { $captured } on { $square }. Now { $opponent }'s { $mover } takes it.
idea-blocked-defender = This gets in the way of { comment-your } { $guard }, which was guarding the { $captured } on { $square }. Now { $opponent }'s { $mover } takes it.
idea-opened-line = Moving the { $moved } opens a line to { comment-your } { $captured } on { $square }, and { $opponent }'s { $mover } takes it.
idea-unguarded-square = { CAPITALIZE(comment-your) } { $guard } was guarding { $square }.
idea-opened-king = Moving the { $moved } opens the way to { comment-your } king.
idea-back-rank = { CAPITALIZE(comment-target) } king is shut in on the back rank by its own pieces.

## Tactics. $pair is comment-pair or comment-pair-alike, and $victim is the piece that is won.

idea-fork = { comment-subject } { comment-moves-to }, forking { comment-target } { $pair }.
idea-double-attack = { comment-subject } { comment-moves-to }, so that { comment-target } { $pair } are attacked at the same time.
idea-mate-and-attack = { comment-subject } { comment-moves-to }, threatening both mate on { $square } and { comment-target } { $victim }.
idea-mate-threat = { comment-subject } { comment-moves-to }, threatening mate on { $square }, which cannot be stopped for free.
idea-skewer = { comment-subject } { comment-moves-to }, a skewer: it attacks { comment-target } { $front }, with the { $victim } behind.
idea-pin = { comment-subject } { comment-moves-to }, pinning { comment-target } { $pinned } to the { $behind }.
idea-pinned-piece = { comment-subject } { comment-moves-to }, attacking { comment-target } { $pinned }, which is pinned to the { $behind }.
idea-discovered-attack = { comment-subject } { comment-moves-to }, uncovering { KEY($attacked) ->
    [piece-king] a check by the { $uncovered }
   *[other] an attack by the { $uncovered } on { comment-target } { $attacked }
}.
idea-double-check = { comment-subject } { comment-moves-to }, uncovering the { $uncovered }: a double check.
idea-trapped-piece = { comment-subject } { comment-moves-to }, trapping { comment-target } { $victim }: it has no safe square.
idea-removed-defender = { comment-subject } { comment-takes } { comment-target } { $guard }, which guards the { $victim }.
idea-guard-taken = { comment-subject } { comment-takes } { comment-target } { $guard }. Taking back would leave the { $victim } short of a guard.
idea-overloaded = { comment-subject } { comment-moves-to }, and { comment-target } { $guard } is overloaded: it cannot take back and still guard the { $victim }.
idea-chased-defender = { comment-subject } { comment-moves-to }, forcing { comment-target } { $guard } away from guarding the { $victim }.
idea-forced-block = { comment-subject } { comment-moves-to } with check, and { comment-target } { $victim } is taken after blocking it.
idea-promoting-pawn = { comment-subject } { comment-moves-to }, and stopping it costs { comment-target } { $victim }.
idea-in-between = { comment-subject } { comment-moves-to } first, an in-between move: the { $captured } on { $square } can still be taken afterwards.
idea-escapes-with-tempo = The attack is answered by an in-between move: { $opponent }'s { $mover } { $action ->
    [capture] takes on { $target }
   *[other] gets away with a check on { $target }
}, and then { comment-your } { $captured } on { $square } is taken.

## The opening. $undeveloped counts the knights and bishops that are still on the first rank.

comment-undeveloped = { $undeveloped ->
    [1] one of { comment-your } knights and bishops is
    [2] two of { comment-your } knights and bishops are
    [3] three of { comment-your } knights and bishops are
   *[other] { comment-your } knights and bishops are all
} still at home
idea-early-queen = { CAPITALIZE(comment-your) } queen comes out early, and { $opponent } gains time by attacking her, with the { $mover } going to { $target }.
idea-queen-before-pieces = This brings the queen out while { comment-undeveloped }.
idea-moved-twice = This moves the { $moved } again while { comment-undeveloped }.
idea-undeveloped = This brings no new piece into play, while { comment-undeveloped }.
idea-edge-knight = On { $square }, at the edge of the board, the knight reaches few squares.
idea-centre-allowed = This lets { $opponent } gain ground in the centre, with the { $mover } { $action ->
    [capture] taking on
   *[other] going to
} { $target }.
idea-centre-missed = { CAPITALIZE(comment-you) } could have claimed more of the centre, by moving the pawn from { $origin } to { $target }.
idea-centre-capture = { CAPITALIZE(comment-you) } could have taken { $opponent }'s centre pawn on { $target }, with the { $mover }.
idea-chased = { $topic ->
   *[allowed] This lets { $opponent } gain time: the { $mover } goes to { $target }, and { comment-your } { $victim } is attacked and driven away.
    [missed] { CAPITALIZE(comment-you) } could have gained time: after { comment-your } { $mover } goes to { $target }, { $opponent }'s { $victim } is attacked and driven away.
}

## The king's safety. $square is where the pawn that takes back comes from.

idea-king-moved = After this king move, { comment-you } can no longer castle.
idea-king-driven = This lets { $opponent } give check { $timing ->
   *[now] with
    [later] soon, with
} the { $mover } { $action ->
    [capture] taking on
   *[other] going to
} { $target }. { CAPITALIZE(comment-your) } king then moves, and can no longer castle.
idea-not-castled = This leaves { comment-your } king in the middle, when it could have castled { comment-wing }.
idea-weakened-cover = This pawn was sheltering { comment-your } king. { $timing ->
   *[now] Now
    [later] Soon
} { $opponent } uses the gap, with the { $mover } { comment-going } { $target }.
idea-broken-cover = { $topic ->
   *[allowed] This lets { $opponent }'s { $mover } take on { $target }. Taking back with the pawn from { $square } breaks up { comment-your } king's shelter.
    [missed] { CAPITALIZE(comment-your) } { $mover } could take on { $target }. Taking back with the pawn from { $square } would break up the other king's shelter.
}
idea-king-attack = { $topic ->
   *[allowed] This exposes { comment-your } king to an attack with checks, starting with { comment-first-move }.
    [missed] { CAPITALIZE(comment-you) } could have attacked the king with checks, starting with { comment-first-move }.
}

## Pressure that wins nothing for certain.

idea-threatens-mate = { comment-subject } { comment-moves-to }, threatening mate on { $square }.
idea-pressure-on-pin = { comment-subject } { comment-moves-to }, attacking { comment-target } { $pinned }, which is pinned to the { $behind }.
idea-doubled-pawns = { comment-subject } { comment-moves-to }, and taking back leaves { $topic ->
   *[allowed] { comment-you }
    [missed] { $opponent }
} with doubled pawns.
idea-seventh-rank = { comment-subject } { comment-moves-to }, reaching the seventh rank.
idea-open-file = { comment-subject } { comment-moves-to }, taking the open file.
idea-perpetual-check = { $topic ->
   *[allowed] This lets { $opponent } escape by giving check after check, starting with the { $mover } { comment-going } { $target }.
    [missed] { CAPITALIZE(comment-you) } could have held on by giving check after check, starting with { comment-first-move }.
}
idea-idle-check = This check loses time: { $opponent }'s { $mover } goes to { $target }, and then { comment-your } { $victim } is attacked.

## Trades and endings.

idea-trade-behind = This leads to a trade on { $square }, and trades help the side that has more material: here, { $opponent }.
idea-into-pawn-ending = This trades the last pieces on { $square }, and with only pawns left { $opponent } stands much better.
idea-trade-ahead = With more material, { comment-you } could have traded queens, starting with { comment-first-move }.
idea-passed-pawn = { $topic ->
   *[allowed] This lets { $opponent }'s pawn run from { $origin } to { $target }. It is a passed pawn: no pawn can stop it.
    [missed] { CAPITALIZE(comment-your) } pawn on { $origin } could have run to { $target }. It is a passed pawn: no pawn can stop it.
}
# $why is a sentence of endgames.ftl.
idea-pawn-ending = { $result ->
   *[draw] This turns a win into a draw.
    [loss] This turns a draw into a loss.
} { $why }
idea-outside-square = { CAPITALIZE(comment-your) } king is now outside the square of the pawn on { $square }, and cannot catch it.
idea-opposition = { $topic ->
   *[allowed] This lets { $opponent }'s king take the opposition on { $target }, facing { comment-your } king with one square between.
    [missed] { CAPITALIZE(comment-your) } king could have taken the opposition on { $target }, facing the other king with one square between.
}
idea-passive-king = With so few pieces left, { comment-your } king should head for the centre, starting with { $target }.
