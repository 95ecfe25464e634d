### The choice of a file's encoding when games are imported. $encoding is a name such as Windows-1250.

encoding-choice-summary = Did names come out wrong?
encoding-choice-label = The file's encoding
encoding-choice-automatic = Find it automatically
encoding-choice-unicode = Any language ({ $encoding })
encoding-choice-western = Western European ({ $encoding })
encoding-choice-central = Central European ({ $encoding })
encoding-choice-baltic = Baltic ({ $encoding })
encoding-choice-cyrillic = Cyrillic ({ $encoding })
encoding-choice-greek = Greek ({ $encoding })
encoding-choice-turkish = Turkish ({ $encoding })
encoding-choice-hebrew = Hebrew ({ $encoding })
encoding-choice-arabic = Arabic ({ $encoding })
encoding-choice-simplified-chinese = Simplified Chinese ({ $encoding })
encoding-choice-traditional-chinese = Traditional Chinese ({ $encoding })
encoding-choice-japanese = Japanese ({ $encoding })
encoding-choice-korean = Korean ({ $encoding })
encoding-used = The file was read as { $encoding }. If names look wrong, undo this import, and choose the encoding when you import it again.
