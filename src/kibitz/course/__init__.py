"""The course: lessons as data, and the judge of an exercise.

`loader` reads a lesson's file, `syntax` and `faults` tell a teacher what is wrong with one, and
`catalog` puts the lessons in order. Each module in `kinds` holds one kind of exercise: the fields
that a teacher writes, and how an answer to it is judged.
`attempt` is what a door talks to. The chess that the kinds need is in `goals`, `checks`,
`material`, `shortest`, `tablebase` and `mating`.
"""
