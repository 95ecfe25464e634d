### The option that names a file's encoding. $encoding is a name such as Windows-1250.

encoding-help = Such as cp1250, if names come out wrong.
# $name is what was typed, already in quotation marks.
encoding-unknown = There is no encoding { $name }. Try cp1250 or cp1251.
encoding-assumed = { $file } was read as { $encoding }. If names look wrong, name another encoding with --encoding.
encoding-assumed-for-lesson = The file was read as { $encoding }. If its letters look wrong, save it as UTF-8.
