"""Draws a position as SVG or as text."""
