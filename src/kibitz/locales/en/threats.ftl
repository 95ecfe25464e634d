### Answers to "What does that move threaten?". $side is the one that threatens.

threat-check = { $side } gives check, and that must be answered first.
threat-none = Kibitz sees no threat by { $side } to give checkmate or win a piece.
threat-found = { $side } has a threat, starting with the { comment-first-move }.
