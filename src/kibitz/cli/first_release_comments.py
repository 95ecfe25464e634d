"""The comments that version 0.1.0 wrote into annotated PGN files, which have no checksum.

They describe a file format and are never shown, so they do not follow the catalogue's wording.
"""

import re

# An underscore stands for any words, such as a piece or a square.
_SENTENCES = (
    "This allows checkmate: the _ goes to _.",
    (
        "This allows checkmate on the back rank, where _ king is shut in by its own pieces. The _"
        " gives it on _."
    ),
    "This allows checkmate in _ moves, starting with the _ _ _.",
    "This leaves _ _ on _ undefended, and the _ takes it.",
    "This lets the _ take _ _ on _, which is worth more.",
    "_ _ on _ is not defended well enough, and the _ takes it.",
    "This lets the _ take _ pawn on _ en passant.",
    "This exchange on _ costs _ _ for only _.",
    "This allows a fork: the _ goes to _, attacks _ _, and then takes the _ on _.",
    (
        "This allows a double attack: after the _ goes to _, _ _ are both attacked. Then the _ on"
        " _ is taken."
    ),
    "This allows a skewer: the _ goes to _, attacks _ _, and then takes the _ behind it on _.",
    (
        "This loses to a pin: the _ goes to _ and attacks _ _ on _, which is pinned to _ _. Then "
        "it is taken."
    ),
    (
        "This allows a discovered attack: the _ goes to _ and uncovers the _ on _. Then _ _ on _ "
        "is taken."
    ),
    "This allows a double check: the _ goes to _ and uncovers the _ on _. Then _ _ on _ is taken.",
    "After the _ goes to _, _ _ on _ is trapped: it has no safe square, and is taken.",
    "This lets a pawn through to _, where it becomes a _.",
    "This costs _ _, starting with the _ _ _.",
    "This costs _ _ for _, starting with the _ _ _.",
    "_ missed checkmate: _ _ could go to _.",
    (
        "_ missed checkmate on the back rank, where the king is shut in by its own pieces. _ _ "
        "could give it on _."
    ),
    "_ missed checkmate in _ moves, starting with _ _ _ _.",
    "_ missed an undefended _ on _: _ _ could take it.",
    "_ _ could have taken the _ on _, which is worth more.",
    "The _ on _ was not defended well enough: _ _ could take it.",
    "_ _ could have taken the pawn on _ en passant.",
    "_ did not take back: _ _ could take the _ on _.",
    "_ missed a fork: _ _ could go to _, attack the _, and then take the _ on _.",
    (
        "_ missed a double attack: after _ _ goes to _, the _ are both attacked. Then the _ on _ "
        "could be taken."
    ),
    "_ missed a skewer: _ _ could go to _, attack the _, and then take the _ behind it on _.",
    (
        "_ missed a pin: _ _ could go to _ and attack the _ on _, which is pinned to the _. Then "
        "it could be taken."
    ),
    (
        "_ missed a discovered attack: _ _ could go to _ and uncover _ _ on _. Then the _ on _ "
        "could be taken."
    ),
    (
        "_ missed a double check: _ _ could go to _ and uncover _ _ on _. Then the _ on _ could "
        "be taken."
    ),
    "_ _ could go to _, after which the _ on _ is trapped: it has no safe square.",
    "_ could have brought a pawn to _, where it becomes a _.",
    "_ could have won _, starting with _ _ _ _.",
    "_ could have won _ for _, starting with _ _ _ _.",
    "Checkmate, by the _ on _.",
    "Checkmate on the back rank, by the _ on _.",
    "This forces checkmate in _ moves.",
    "Well seen: the _ on _ was undefended.",
    "Well seen: the _ on _ is worth more than _ _.",
    "Well counted: the _ on _ was not defended well enough.",
    "Well seen: this takes the pawn on _ en passant.",
    "A fork: _ _ on _ attacks the _, and then takes the _ on _.",
    "A double attack: now the _ are both attacked. Then the _ on _ can be taken.",
    "A skewer: _ _ on _ attacks the _, and then takes the _ behind it on _.",
    "A pin: _ _ on _ attacks the _ on _, which is pinned to the _. Then it can be taken.",
    "A discovered attack: this uncovers _ _ on _. Then the _ on _ can be taken.",
    "A double check: this uncovers _ _ on _. Then the _ on _ can be taken.",
    "Now the _ on _ is trapped: it has no safe square.",
    "This brings a pawn to _, where it becomes a _.",
    "This wins _.",
    "This wins _ for _.",
    (
        "This is stalemate, a draw, though _ had the upper hand: the other side has no legal "
        "move, and is not in check."
    ),
    "It was better to move _ _ from _ to _.",
    "It was better to take the _ on _ with _ _.",
    "It was better to take the pawn on _ en passant.",
    "It was better to castle _.",
    "It was better to make a _ on _.",
    "Well found: any other move was clearly worse.",
)
_ANY_SENTENCE = "|".join(re.escape(text).replace("_", r"[\w ,'-]+") for text in _SENTENCES)

REVIEW_COMMENT = re.compile(rf"(?:(?:Inaccuracy|Mistake|Blunder)\. )?(?:{_ANY_SENTENCE})")
