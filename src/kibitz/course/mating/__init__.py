"""The three mates as the course teaches them, from which an ending's hints come.

`two_rooks`, `queen` and `rook` each list the moves that their method suggests, on a board that
`rotation` has turned. `plan` plays a method out against the defence, so that a hint is given only
if it leads to mate.
"""
