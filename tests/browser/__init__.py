"""The browser app, tested as its players use it."""
