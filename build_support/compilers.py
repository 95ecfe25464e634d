"""Chooses the C compiler for the core: the machine's own, or else Zig's, borrowed from PyPI.

Run as a script, it prints the requirement that has to be installed first, if there is one.
"""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path

from packaging.tags import platform_tags
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, CompileError, ExecError, PlatformError
from setuptools.modified import newer_group

BORROWED_COMPILER = "ziglang>=0.17.1,<0.18"
# Zig's target for each platform that has a ziglang wheel. Elsewhere the requirement would make the
# install fail. With a target named, Zig uses its own C library's headers, and needs no SDK.
ZIG_TARGETS = {
    "macosx_13_0_arm64": "aarch64-macos.13.0",
    "macosx_13_0_x86_64": "x86_64-macos.13.0",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
    "manylinux_2_17_armv7l": "arm-linux-gnueabihf.2.17",
    "manylinux_2_17_i686": "x86-linux-gnu.2.17",
    "manylinux_2_17_ppc64le": "powerpc64le-linux-gnu.2.19",
    "manylinux_2_17_s390x": "s390x-linux-gnu.2.17",
    "manylinux_2_17_x86_64": "x86_64-linux-gnu.2.17",
    "manylinux_2_31_riscv64": "riscv64-linux-gnu.2.31",
    "musllinux_1_1_aarch64": "aarch64-linux-musl",
    "musllinux_1_1_x86_64": "x86_64-linux-musl",
    "win32": "x86-windows-gnu",
    "win_amd64": "x86_64-windows-gnu",
    "win_arm64": "aarch64-windows-gnu",
}
# Cython also writes out the overloads that are only for type checkers.
_FLAGS = ["-O3", "-g0", "-Wno-unused-function"]
_ZIG_CACHE = Path(__file__).resolve().parent.parent / "build/zig"


class BuildWithOwnCompiler(build_ext):  # type: ignore[misc]
    """Builds with the compiler that setuptools finds, on every core."""

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        if self.compiler.compiler_type != "msvc":
            flags = list(_FLAGS)
            # Every x86-64 processor since 2008 has popcnt. A universal Mac build targets Arm too.
            if platform.machine() == "x86_64" and platform.system() != "Darwin":
                flags.append("-mpopcnt")
            for extension in self.extensions:
                extension.extra_compile_args = flags + extension.extra_compile_args
        super().build_extensions()


class BuildWithZig(build_ext):  # type: ignore[misc]
    """Builds with `zig cc`, on every core.

    It ignores CC, CFLAGS and Python's own build flags, which were meant for another compiler.
    """

    def run(self) -> None:
        os.environ.pop("CC", None)  # setuptools would still parse it, and fail on a stray quote.
        super().run()

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        output = Path(self.get_ext_fullpath(extension.name))
        if not (self.force or newer_group(extension.sources, output)):
            return
        output.parent.mkdir(parents=True, exist_ok=True)
        caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(_ZIG_CACHE))
        flags = zig_flags(zig_target() or "", self.include_dirs, self.library_dirs)
        # Zig writes by-products beside its output on Windows, which must not reach the wheel.
        with tempfile.TemporaryDirectory(dir=output.parent) as folder:
            built = Path(folder, output.name)
            command = [sys.executable, "-m", "ziglang", "cc", *extension.sources, *flags]
            if subprocess.run([*command, "-o", built], env=os.environ | caches).returncode:
                raise CompileError(f"Zig could not compile {extension.name}.")
            built.replace(output)


def zig_target() -> str | None:
    """Returns Zig's name for this Python's platform, or None if ziglang has no wheel for it."""
    return next((ZIG_TARGETS[tag] for tag in platform_tags() if tag in ZIG_TARGETS), None)


def zig_flags(target: str, include_dirs: list[str], library_dirs: list[str]) -> list[str]:
    """Returns the flags that build an extension for every processor of the target's family."""
    processor = "baseline+popcnt" if target.startswith("x86_64") else "baseline"
    flags = ["-target", target, f"-mcpu={processor}", "-shared", "-s", "-fwrapv", "-DNDEBUG"]
    flags += [*_FLAGS, *(f"-I{folder}" for folder in include_dirs)]
    if "windows" in target:
        # Python's headers notice a 64-bit Windows by themselves only under Microsoft's compiler.
        flags += [] if target.startswith("x86-") else ["-DMS_WIN64"]
        library = f"-lpython{sys.version_info.major}{sys.version_info.minor}"
        return [*flags, *(f"-L{folder}" for folder in library_dirs), library]
    if "macos" in target:
        return [*flags, "-undefined", "dynamic_lookup"]
    # Debian's pyconfig.h includes the real one from a folder beside that of Python's headers.
    return [*flags, "-idirafter", str(_headers().parent)]


def build_requirements() -> list[str]:
    """Returns the requirement for Zig's compiler, if that is needed and can be used here."""
    can_borrow = _is_wanted() and zig_target() is not None
    return [BORROWED_COMPILER] if can_borrow and not _own_compiler_works() else []


def build_command() -> type[build_ext] | None:
    """Returns the setuptools command that compiles the core, or None if it must be interpreted."""
    if not _is_wanted():
        return None
    if _own_compiler_works():
        return BuildWithOwnCompiler
    if find_spec("ziglang") and zig_target() and _works(BuildWithZig):
        return BuildWithZig
    return None


def _headers() -> Path:
    return Path(sysconfig.get_path("include"))


def _is_wanted() -> bool:
    """Tells whether to look for a compiler. Without Python's headers, no compiler could help."""
    return not os.environ.get("KIBITZ_INTERPRETED") and (_headers() / "Python.h").exists()


def _own_compiler_works() -> bool:
    if sysconfig.get_platform() == "win32":
        return False  # Microsoft's 32-bit compiler lacks the intrinsics of rules/native.pxd.
    # Without Apple's developer tools, `cc` is a stub that opens a dialog to install them.
    uses_apples = platform.system() == "Darwin" and "CC" not in os.environ
    if uses_apples and subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).stderr:
        return False
    return _works(BuildWithOwnCompiler)


def _works(builder: type[build_ext]) -> bool:
    """Builds a tiny extension, which takes a compiler, a linker and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = builder(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        try:
            command.run()
        except (CCompilerError, ExecError, PlatformError, OSError, ValueError):
            return False
        return Path(command.get_ext_fullpath("probe")).exists()


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        requirements = build_requirements()
    print(*requirements)
