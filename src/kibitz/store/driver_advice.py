"""Works out the command that installs PostgreSQL's driver into this installation of Kibitz."""

import json
import shlex
import subprocess
import sys
from importlib import metadata, util
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

_DRIVER = "psycopg[binary]>=3.2.4,<4"  # As in the `postgres` extra.


def install_command() -> str:
    """Returns the shell command. It never asks a package index for Kibitz, which is in none."""
    prefix = Path(sys.prefix)
    if (prefix / "pipx_metadata.json").exists():
        words = ["pipx", "inject", prefix.name, _DRIVER]
    elif (prefix / "uv-receipt.toml").exists() and (source := _source()):
        # uv remembers this for its next upgrade, which would remove a package added by `uv pip`.
        words = ["uv", "tool", "install", "--with", _DRIVER, *source]
    elif util.find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", _DRIVER]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable, _DRIVER]
    if sys.platform == "win32":  # Its shells take < and > for redirections, even within a word.
        return subprocess.list2cmdline(words).replace(_DRIVER, f'"{_DRIVER}"')
    return shlex.join(words)


def _source() -> list[str]:
    """Returns the arguments that name what Kibitz was installed from, if that still exists."""
    origin = json.loads(metadata.distribution("kibitz").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if checkout := origin.get("vcs_info"):
        revision = checkout.get("requested_revision")
        return [f"{checkout['vcs']}+{url}" + (f"@{revision}" if revision else "")]
    if not url.startswith("file:"):
        return [url] if url else []
    path = Path(url2pathname(urlsplit(url).path))
    editable = ["--editable"] if origin.get("dir_info", {}).get("editable") else []
    return [*editable, str(path)] if path.exists() else []
