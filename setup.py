"""Compiles the core wherever that is possible. All other settings are in pyproject.toml."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

sys.path.insert(0, str(Path("build_support").resolve()))
from compilers import build_command

# These have a .pxd that stands in for the module, so there is nothing to compile.
DECLARATIONS_ONLY = {"constants", "move_code", "native"}
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Annotations are for mypy; C types are in the .pxd files.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "auto_pickle": False,
    "binding": False,  # Plain C methods are quicker to call.
    "embedsignature": True,
    "embedsignature.format": "python",
}


def core_extensions() -> list[Extension]:
    """Every module, because a mixture of compiled and interpreted ones cannot be imported."""
    modules = [
        str(declarations.with_suffix(".py"))
        for declarations in sorted(Path("src").rglob("*.pxd"))
        if declarations.stem not in DECLARATIONS_ONLY
    ]
    extensions: list[Extension] = cythonize(
        modules, build_dir="build/c", include_path=["src"], compiler_directives=DIRECTIVES
    )
    return extensions


if command := build_command():
    setup(ext_modules=core_extensions(), cmdclass={"build_ext": command})
else:
    print("The core is not compiled. Kibitz will run interpreted, and need Stockfish for reviews.")
    setup()
