### Why a sound move is good. review-comments.ftl explains the common arguments and phrases.
### $victim is the piece that was in danger, and $attacker the one that threatened it.

merit-hard-to-find = Well found!
merit-only-good-move = Any other move was clearly worse.
merit-only-legal-move = This is the only legal move.
merit-draws = This ends the game in a draw.
merit-recapture = This takes back the { $captured } on { $square }.
merit-stops-mate = { $opponent } threatened checkmate, starting on { $square }, and this stops it.
merit-takes-attacker = This takes the { $attacker }, which was attacking { comment-your } { $victim }.
merit-moves-away = This moves { comment-your } { $victim } away from the attack by the { $attacker }.
merit-defends = This defends { comment-your } { $victim }, which the { $attacker } was attacking.
merit-blocks = This shields { comment-your } { $victim } from the { $attacker }.
merit-meets-threat = This meets { $opponent }'s threat, which began with the { $attacker } going to { $square }.
merit-leaves-check = This gets { comment-your } king out of check.
merit-castles = Castling takes the king out of the middle, and brings the rook towards it.
merit-develops = This brings a new piece into play: the { $piece } leaves the back rank.
merit-centre = This puts a pawn in the centre, on { $target }.
merit-frees-bishop = This opens a way out for { comment-your } bishop on { $square }.
merit-trades-ahead = This leads to a trade on { $square }, and trades help the side that has more material: here, { comment-you }.
merit-even-trade = This is an even trade on { $square }.
merit-attacks = This attacks the { $victim }.
merit-threatens-mate = This threatens checkmate on { $square }.
merit-opposition = This takes the opposition: the kings face each other with one square between, and it is { $opponent }'s turn.
merit-active-king = This brings the king towards the centre, where it belongs in an ending.
merit-passed-pawn = This pushes a passed pawn, which no pawn can stop.
merit-open-file = This puts the rook on a file with none of its own pawns in the way.
merit-takes = This takes the { $captured } on { $square }.
merit-checks = This gives check, which { $opponent } must answer first.
merit-best = This is the move that Kibitz would choose.
merit-sound = This keeps { comment-your } chances about as they were.

## A move that is no mistake, although something is lost or missed. These follow what that is.

merit-nothing-better = Still, Kibitz finds no better move.
merit-changes-little = Still, it is no mistake, since { comment-your } chances hardly change.
