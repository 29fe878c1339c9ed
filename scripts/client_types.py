"""Writes the client's types from the server's OpenAPI page. With --check, only compares them."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from multilife.web.app import create_app
from multilife.web.routes.openapi import describe

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "client/net/messages.d.ts"
BANNER = "// The server's JSON. scripts/types writes this file from the server's own types."
CREDITS = re.compile(
    r"/\*\*\n \* This interface was.*\n.*\n \*/\n| \*\n \* This interface was.*\n.*\n"
)
NOISE = {"title", "default", "discriminator", "minItems", "maxItems"}


def simplified(schema: Any) -> Any:
    """The generator would make an alias of every title, and knows tuples by their older name."""
    if isinstance(schema, list):
        return [simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    fields = {key: value for key, value in schema.items() if key not in NOISE}
    for name, part in fields.pop("properties", {}).items():
        fields.setdefault("properties", {})[name] = simplified(part)
    if "prefixItems" in fields:
        fields["items"] = fields.pop("prefixItems")
        fields["minItems"] = fields["maxItems"] = len(fields["items"])
    return {k: v if k == "properties" else simplified(v) for k, v in fields.items()}


def client_types() -> str:
    schemas = describe(create_app())["components"]["schemas"]
    named = {name: simplified(schemas[name]) | {"title": name} for name in sorted(schemas)}
    root = {"title": "Schemas", "type": "object", "$defs": named}
    text = json.dumps(root).replace("#/components/schemas/", "#/$defs/")
    options = "--no-additionalProperties", "--bannerComment", BANNER, "--unreachableDefinitions"
    command = [str(ROOT / "node_modules/.bin/json2ts"), *options]
    types = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    return CREDITS.sub("", types).replace("export interface Schemas {}\n", "")


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(client_types(), "utf-8")
    elif TARGET.read_text("utf-8") != client_types():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date. Run scripts/types.")
