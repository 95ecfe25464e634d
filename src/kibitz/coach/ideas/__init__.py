"""Names the idea behind a move. Each idea is a test on the board that the engine's lines bear out.

A new idea needs a function in its family's module, its sentence in locales/en/ideas.ftl, its cause
in coach/causes.py, and a checker for the sentence in tests/coach/claims/.
"""
