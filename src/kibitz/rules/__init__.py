"""The Laws of Chess: positions, moves, notation and endings.

A module with a `.pxd` file beside it is compiled by Cython, and that file holds its C types.
`constants`, `move_code` and `native` are the exceptions: their `.pxd` files stand in for them.
What a `.pxd` file cimports is imported under `if not cython.compiled`, except the classes in public
signatures, which editors would then take for possibly unbound.
"""
