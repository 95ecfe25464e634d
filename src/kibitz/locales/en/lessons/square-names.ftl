### The words of the lesson in course/lessons/*-square-names.toml. See chapters.ftl for their layout.

lesson-square-names = Naming squares
    .summary = Find any square at a glance, from either side.
    .article = C.5 to C.7

## Pages

lesson-square-names-page-letter-then-number = Players talk about the game in the names of squares, and so does Kibitz. Read the letter first, then the number: along to g, then up to 6.

lesson-square-names-page-from-blacks-side = A square keeps its name whoever looks at it. White has a1 in the near left corner. Black sits opposite, and has h8 there, so for Black the letters and numbers run the other way.

## Exercises

lesson-square-names-find = Find five squares. The clock is only for sport: take as long as you need.

lesson-square-names-name = Now the other way round: give five squares their names.

lesson-square-names-find-as-black = Now you sit on Black's side, with rank 8 nearest to you.

lesson-square-names-find-without-coordinates = Many real boards have no letters or numbers. You are on White's side again.
    .hint = The near left corner is a1. Count from there.
