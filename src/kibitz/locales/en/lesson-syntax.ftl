### Why a teacher's lesson file is not TOML. Each follows the file's name and a line number.
### Leave as they are the words that the file must hold: text, wrong, true, false, [[page]] and
### [[exercise]].

lesson-syntax-curly-quotes = Put text in straight quotes ("), not curly ones.
lesson-syntax-heading = A heading is [[page]] or [[exercise]], with two brackets on each side, alone on its line.
lesson-syntax-field-twice = This field is given twice. Remove one, or if a new page or exercise begins here, put [[page]] or [[exercise]] above it.
lesson-syntax-wrong-twice = Give each wrong choice just once, like wrong."The rook" = "Why it is wrong."
lesson-syntax-never-closed = The three quotes that open this text are never closed. End it with the same three.
lesson-syntax-open-list = This list needs quotes around each item, commas between them, and ] at its end.
lesson-syntax-backslash = A backslash has a special meaning in text. Remove it, or write it twice.
lesson-syntax-stray-sign = Before the = there must be only the name of a field, like text = "Give check."
lesson-syntax-rich-text = The file is saved as rich text. Save it as plain text.
lesson-syntax-backticks = Remove this line. The three backticks are no part of a lesson.
lesson-syntax-invisible = This line holds an invisible character. Type the line again.
lesson-syntax-wrong-without-reason = A wrong choice needs its reason: wrong."The rook" = "Why it is wrong."
lesson-syntax-wrong-unquoted = Write a full stop and then the choice in quotes: wrong."The rook" = "Why it is wrong."
lesson-syntax-colon = Write = between the field's name and its value, in place of the colon.
lesson-syntax-no-equals = Write = between the field's name and its value.
lesson-syntax-name-not-a-word = A field's name is one word, in the letters a to z.
lesson-syntax-not-a-field = This line is not a field. Write it like text = "...", or begin it with # for a note.
lesson-syntax-no-value = There is nothing after the =. Give a value, or remove the line.
lesson-syntax-two-equals = Write just one = here.
lesson-syntax-inline-table = Give each on its own line, like wrong."The rook" = "Why it is wrong."
lesson-syntax-punctuation = Remove the punctuation at the end of this line.
lesson-syntax-several-strings = Put all of these inside one pair of quotes, like "e4 d5".
lesson-syntax-several-fields = Put each field on a line of its own.
lesson-syntax-apostrophe = An apostrophe ends text in single quotes. Put the text in double quotes (").
lesson-syntax-inner-quote = A quote (") inside the text ends it too early. Inside text, use single quotes (').
lesson-syntax-after-quote = Something follows the closing quote. Move it inside, or put # before it.
lesson-syntax-no-closing-quote = The closing quote is missing. If the text goes on over several lines, begin and end it with three quotes (""").
lesson-syntax-no-opening-quote = The opening quote (") is missing.
lesson-syntax-number = Write this as a whole number in digits, like 3, with nothing else.
lesson-syntax-boolean = Write true or false, in small letters and without quotes.
lesson-syntax-no-quotes = Put what follows the = in straight quotes ("), at its start and at its end.
lesson-syntax-name-not-ascii = A field's name is one word, in the letters a to z. Put a wrong choice in quotes.
