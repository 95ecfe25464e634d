"""A script that writes the OpenAPI document to a file, from which the browser's types are made."""

import json
import sys
from pathlib import Path

from kibitz.server.application import create_routes

if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps(create_routes().openapi()), encoding="utf-8")
