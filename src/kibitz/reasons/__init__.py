"""Explains why a move is refused, what a legal move does, and why a game ended.

The rules decide, and this package only explains. An explanation is a message with the squares and
arrows that illustrate it. Its English is in refusals.ftl, descriptions.ftl and the two files of
endings in locales/en.
"""
