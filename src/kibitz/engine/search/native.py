"""Interpreted stand-ins for the search's C macros, which `native.pxd` defines."""


def words_of(memory: memoryview) -> memoryview:
    """Returns the memory as 64-bit words. In C it is a bare pointer, so keep the view."""
    return memory.cast("Q")


def prefetch(words: memoryview, at: int) -> None:
    """Tells the processor to start loading a word that will soon be read."""
