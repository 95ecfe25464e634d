### Hints in the three mates. Each names a step of the method that its lesson teaches, so use the
### lesson's own words for the ladder, the box and the fence. "He" is the bare king. $square is
### where the piece to move stands, and $line is one of these two:

mating-rank = rank { $rank }
mating-file = file { $file }

mating-finish = Finish it: you can give checkmate in one move.

## Two rooks

mating-two-rooks-guard = Guard a line: bring the rook on { $square } to { $line }, so that the king can't cross it.
mating-two-rooks-check = Climb a rung: one rook guards { $line }. Check with the other, to push the king back.
mating-two-rooks-save = Slide away: the king attacks the rook on { $square }. Move it far from him, along { $line }.
mating-two-rooks-aside = Slide away: take the rook on { $square } along { $line }, far to one side of the king.
mating-two-rooks-protect = Save your rooks: move the one on { $square } so that each protects the other.
mating-two-rooks-blocked = Clear the way: your own piece blocks the rook on { $square }. Slide that rook along { $line }.
mating-two-rooks-regroup = Get ready: take the rook on { $square } farther from the king, so that it can join the ladder.

## The queen

mating-queen-shrink = Shrink the box: put your queen a knight's move from his king.
mating-queen-follow = Follow him: put your queen a knight's move from his king.
mating-queen-box = Shrink the box: move your queen so that her lines leave him less room, without a check.
mating-queen-hold = Keep him on the edge: put your queen on { $line }, and leave him room to walk.
mating-queen-room = Beware of stalemate: he has no square to walk to. Move your queen away along { $line }.
mating-queen-approach = Bring your king: the queen holds him on the edge from { $line }, so leave her there.
mating-queen-round = Bring your king round: it must come at him from the other side of { $line }.
mating-queen-wait = Keep him on the edge: shift your queen along { $line }, and let him move.
mating-queen-regroup = Get ready for the box: first bring your queen to another line, without a check.

## One rook

mating-rook-fence = Make a fence: put your rook on { $line }, between the two kings.
mating-rook-advance = Tighten the fence: there is room to put your rook on { $line }, nearer to his king.
mating-rook-check = Check now: the kings face each other, so a check along { $line } pushes him back.
mating-rook-save = Slide away: his king attacks your rook. Move it far along the fence, on { $line }.
mating-rook-aside = Slide away: take your rook along the fence on { $line }, far to one side of his king.
mating-rook-wait = Make a waiting move: your king is already a knight's move from his. Shift the rook along the fence, on { $line }.
mating-rook-follow = Follow him: put your king a knight's move from his, behind the fence on { $line }.
mating-rook-approach = Bring your king: the rook holds the fence on { $line }, so walk closer behind it.
mating-rook-regroup = Get ready for the fence: first move your rook, keeping it well away from his king.
