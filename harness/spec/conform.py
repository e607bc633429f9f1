"""Finds every place where plain data does not fit a model. msgspec stops at the first."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import inspect

from harness.spec.document import FLOAT, Keys, SpecFault

PLAIN_WORDS = {
    "object": "a mapping", "array": "a list", "str": "text", "null": "nothing",
    "int": "a whole number", "float": "a number", "bool": "true or false",
}  # fmt: skip


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy for a name that is not among the known ones."""
    known = list(known)
    if close := difflib.get_close_matches(word, known, 1):
        return f"did you mean `{close[0]}`?"
    return f"choose from {', '.join(known)}" if known else "none is declared"


def find_misfits(data: Any, model: Any, keys: Keys = ()) -> Iterator[SpecFault]:
    try:
        msgspec.convert(data, model)
    except msgspec.ValidationError as error:
        yield from list(_check_parts(data, model, keys)) or [(keys, _explain(error, data, model))]


def _check_parts(data: Any, model: Any, keys: Keys) -> Iterator[SpecFault]:
    kind = _inspect(model)
    options = getattr(kind, "types", [kind])
    structs = {each.tag: each.cls for each in options if isinstance(each, inspect.StructType)}
    if isinstance(data, dict) and len(structs) > 1:
        if str(data.get("type")) in structs:
            yield from _check_fields(data, structs[data["type"]], keys)
        else:
            what = f"unknown type `{data['type']}`" if "type" in data else "`type` is missing"
            remedy = suggest(str(data.get("type", "")), map(str, structs))
            yield (*keys, "type"), f"{what}; {remedy}"
    elif isinstance(data, dict) and structs:
        yield from _check_fields(data, next(iter(structs.values())), keys)
    elif isinstance(data, dict) and isinstance(kind, inspect.DictType):
        for key, value in data.items():
            yield from find_misfits(value, _item_type(model), (*keys, key))
    elif isinstance(data, list) and isinstance(kind, inspect.ListType):
        for index, value in enumerate(data):
            yield from find_misfits(value, _item_type(model), (*keys, index))


def _check_fields(data: dict[str, Any], struct: Any, keys: Keys) -> Iterator[SpecFault]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    for key, value in data.items():
        if key in fields:
            yield from find_misfits(value, fields[key].type, (*keys, key))
        elif key != struct.__struct_config__.tag_field:
            comma = value is None and keys and not difflib.get_close_matches(key, fields)
            remedy = "inside { }, quote text that holds a comma" if comma else suggest(key, fields)
            yield (*keys, key), f"unknown key; {remedy}"
    for key, field in fields.items():
        if field.required and key not in data:
            yield keys, f"`{key}` is missing; add it"


def _explain(error: Exception, data: Any, model: Any) -> str:
    text = str(error).split(" - at ")[0]
    kind = _inspect(model)
    for option in getattr(kind, "types", [kind]):
        if isinstance(option, inspect.LiteralType) and "enum" in text:
            return f"{data!r} is not allowed; {suggest(str(data), map(str, option.values))}"
    if data is None:
        text += "; give it a value, or remove the key"
    elif isinstance(data, str) and FLOAT.fullmatch(data) and re.search("`(int|float)", text):
        text += "; remove the quotes"
    elif text.startswith("Expected `str") and "got" in text:
        text += "; put the text in single quotes"
    elif text.startswith("Expected `array`, got"):
        text += "; write it as [a, b]"
    text = re.sub("`([a-z |]+)`", _in_plain_words, text)
    return text[0].lower() + text[1:]


def _in_plain_words(types: re.Match[str]) -> str:
    return " or ".join(PLAIN_WORDS.get(name, f"`{name}`") for name in types[1].split(" | "))


def _inspect(model: Any) -> inspect.Type:
    kind = inspect.type_info(model)
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def _item_type(model: Any) -> Any:
    return (model.__origin__ if hasattr(model, "__metadata__") else model).__args__[-1]
