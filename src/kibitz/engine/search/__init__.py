"""The engine's compiled alpha-beta search. Python code reaches it only through `searcher`."""
