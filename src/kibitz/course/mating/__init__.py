"""The three mates as the course teaches them, for the hints of an ending.

`ladder`, `queen` and `rook` each list the moves that their method suggests, in terms of `view`.
`plan` plays a method out against the defence, so that a hint is given only if it leads to mate.
"""
