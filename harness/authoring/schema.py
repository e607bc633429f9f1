"""The problem format as a JSON Schema, and as the page of reference made from that."""

import json
from typing import Any

import msgspec

from harness.report.templates import render_template
from harness.spec import document, domains, loading
from harness.spec.model import Spec

Schema = dict[str, Any]
NULL = {"type": "null"}
TEMPLATE = {"type": "string", "pattern": r"\{[{%]"}
WORDS = {"string": "text", "boolean": "true or false", "null": None}


def json_schema() -> Schema:
    parts = _make_parts()
    for part in parts.values():  # a variant's template may stand for any value
        for key, field in part.get("properties", {}).items():
            if key != "type":
                notes = {k: field.pop(k) for k in ("description", "default") if k in field}
                part["properties"][key] = notes | {"anyOf": [field, TEMPLATE]}
    keys = parts["Spec"]["properties"]
    groups = keys["groups"]["anyOf"][0]
    groups["additionalProperties"] = {"anyOf": [groups["additionalProperties"], NULL]}
    # An extension gives only what differs, at any depth, so only its keys can be checked.
    described = {key: {"description": field["description"]} for key, field in keys.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A harness problem",
        "type": "object",
        "properties": described,
        "additionalProperties": False,
        "if": {"required": ["extends"]},
        "else": {"$ref": "#/$defs/Spec"},
        "$defs": parts,
    }


def render_reference_page() -> str:
    parts = _make_parts()
    tables = {
        name: {
            "about": part.get("description", ""),
            "tag": part["properties"].get("type", {}).get("enum", [None])[0],
            "rows": [
                (key, _describe(field), _default(key, field, part), field["description"])
                for key, field in part["properties"].items()
                if key != "type"
            ],
        }
        for name, part in parts.items()
        if "properties" in part
    }
    limits = vars(document) | vars(domains) | vars(loading)
    return render_template("spec.md.jinja", tables=tables, limits=limits)


def _make_parts() -> dict[str, Schema]:
    parts: dict[str, Schema] = msgspec.json.schema(Spec)["$defs"]
    parts["Size"] = json.loads(json.dumps(parts["Integer"])) | {"title": "Size"}
    parts["Size"]["required"].remove("type")
    parts["Spec"]["properties"]["sizes"]["additionalProperties"] = {"$ref": "#/$defs/Size"}
    return parts


def _describe(field: Schema) -> str:
    """A type, as the reference page words it."""
    match field:
        case {"discriminator": _}:
            return "[input](#inputs)"
        case {"$ref": "#/$defs/Size"}:
            return "[integer](#integer), without `type`"
        case {"$ref": str(path)}:
            name = path.rpartition("/")[2].lower()
            return f"[{name}](#{name})"
        case {"enum": values}:
            return ", ".join(f"`{value}`" for value in values)
        case {"anyOf": options}:
            return " or ".join(dict.fromkeys(filter(None, map(_describe, options))))
        case {"prefixItems": [first, _]}:
            return f"pair of ({_describe(first)})"
        case {"type": "array" | "object" as kind}:
            inner = field.get("items") or field.get("additionalProperties")
            words = _describe(inner) if inner else "anything"
            words = f"({words})" if " or " in words else words
            return f"{'list of' if kind == 'array' else 'names to'} {words}"
        case {"type": str(kind)}:
            return WORDS.get(kind, kind) or ""
    return "anything"


def _default(key: str, field: Schema, part: Schema) -> str:
    if key in part["required"]:
        return "required"
    return "" if field.get("default") in (None, "", [], {}) else f"`{json.dumps(field['default'])}`"
