"""The course: lessons as data, and the code that judges answers to their exercises.

`curriculum` lists the lessons, `loader` reads one from its TOML file, and `texts` gives the
built-in ones their words from the catalogue. `syntax_errors` and `field_errors` tell a teacher
what is wrong with a file. Each module in `kinds` holds the fields and the judge of some kinds of
exercise. The server and the terminal use them through `attempt`.
"""
