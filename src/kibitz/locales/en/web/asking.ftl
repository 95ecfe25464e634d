### Asking about any move: in a review, in a solved puzzle and on the analysis board.

asking-invitation = Move any piece to hear what Kibitz thinks of that move.
asking-title = What if?
asking-try-title = Try any move
asking-try = Move a piece, and Kibitz says what is good or wrong with that.
asking-thinking-title = One moment
asking-thinking = Kibitz is looking at that move.
asking-sound-title = A sound move
asking-threat = What does that move threaten?
asking-threat-title = What it threatens
asking-another = Another move
asking-other-moves = Try other moves
asking-show = Show me
asking-back = Back
