### A model-made sample of Russian, which needs genders, cases and three plural forms.

piece-knight = конь
    .gender = masculine
    .accusative = коня
piece-rook = ладья
    .gender = feminine
    .accusative = ладью
piece-on-square = { $piece } на { $square }
    .accusative = { FORM($piece, "accusative") } на { $square }
list-and = { $others } и { $last }
list-or = { $others } или { $last }

-move = { $case ->
   *[nominative] ход
    [genitive] хода
}

pinned = { CAPITALIZE($piece) } { FORM($piece, "gender") ->
    [feminine] связана
   *[masculine] связан
}.
takes = Возьми { OR(FORM($pieces, "accusative")) }.
attackers = { AND($pieces) } { COUNT($pieces) ->
    [one] нападает
   *[other] нападают
}
mate-in = Мат в { $moves ->
    [1] один { -move }
    [one] { $moves } { -move }
    [few] { $moves } { -move(case: "genitive") }
   *[many] { $moves } ходов
}
jumps = { KEY($piece) ->
    [piece-knight] прыгает
   *[other] идёт
}
numbers = { $games }; { NUMBER($rating, useGrouping: 0) }; { $seconds }
