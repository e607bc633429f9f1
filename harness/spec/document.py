"""Reads YAML by the rules of version 1.2, and keeps each value's line for messages."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from harness.errors import ProblemError

Keys = tuple[str | int, ...]
SpecFault = tuple[Keys, str]

MAX_BYTES = 1_000_000
MAX_VALUES = 100_000  # with aliases expanded
MAX_DEPTH = 32

# YAML 1.2's rules: `1e-5` is a number, and `no` and `on` are words.
WORDS: dict[str, Any] = {"true": True, "false": False, "null": None, "~": None, "": None}
WORDS |= {".inf": math.inf, "+.inf": math.inf, "-.inf": -math.inf}
INTEGER = re.compile(r"[-+]?[0-9]{1,18}(_[0-9]{3}){0,5}")
FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+\.?[0-9]*)([eE][-+]?[0-9]+)?")
# In double quotes \frac holds a form feed, and \nu a line break.
MANGLED_TEX = re.compile(r"[\0-\x09\x0b-\x1f\x85\xa0\u2028\u2029]|\$[^$\n]*\n[a-z][^$]*\$")
LAYOUT = "check the indentation, and quote text that holds `: `"
# What pasting leaves behind, on or just above a line that cannot be parsed.
STRAY = {
    b"\t": "indent with spaces, not tabs",
    "\xa0".encode(): "replace the no-break space here, or on the line above, with a plain one",
    b"```": "remove the Markdown fence",
}
TOO_DEEP = f"values are nested over {MAX_DEPTH} deep"
QUOTING = "double quotes treat \\ as an escape; use single quotes, or a `|` block"


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)

    def line(self, keys: Keys) -> int:
        """The line of this value, or of the nearest one that holds it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return self.lines.get(keys, 1)

    def refuse(self, faults: Iterable[SpecFault] = ()) -> None:
        """Raise one error that lists every fault, if there is any."""
        found = self.faults + [
            (self.line(keys), f"{'.'.join(map(str, keys))}: {text}" if keys else text)
            for keys, text in faults
        ]
        if found:
            lines = (f"{self.path}:{line}: {text}" for line, text in sorted(set(found)))
            raise ProblemError("\n".join(lines))


def read(path: Path) -> Document:
    """Parse a file that holds one mapping. Lesser faults wait in the document's `faults`."""
    document = Document(path)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ProblemError(f"{path}:1: the file is over the limit of {MAX_BYTES:,} bytes")
        _Builder(document, yaml.parse(content, yaml.CBaseLoader)).build()
    except OSError as error:
        raise ProblemError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        text = f"{error.problem} {error.context or ''}".strip()
        near = b"\n".join(content.splitlines()[max(0, line - 2) : line])
        remedy = next((cure for sign, cure in STRAY.items() if sign in near), LAYOUT)
        text += f"; {QUOTING if 'quoted' in text else remedy}"
        raise ProblemError(f"{path}:{line}: {TOO_DEEP if 'nesting' in text else text}") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise ProblemError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from None
    if not isinstance(document.data, dict):
        raise ProblemError(f"{path}:1: the file should hold `key: value` lines")
    return document


class _Builder:
    """Builds values from the parser's events, so that limits hold before anything grows."""

    def __init__(self, document: Document, events: Iterator[yaml.Event]) -> None:
        self.document = document
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def build(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if self.document.data is None:
                    self.document.data = value
                elif value is not None:
                    raise self.fatal(event, "a second document starts here; remove the `---`")

    def value(self, event: Any, keys: Keys) -> Any:
        self.document.lines.setdefault(keys, _line(event))
        before = self.count
        self.count += 1
        value: Any
        if len(keys) > MAX_DEPTH:
            raise self.fatal(event, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.fatal(event, f"no anchor &{event.anchor}; quote text that starts with *")
            value, size = self.anchors[event.anchor]
            self.count += size
        elif isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
            self.count += len(event.value) // 100
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*keys, i)) for i, item in enumerate(self.children())]
        else:
            value = self.mapping(keys)
        if self.count > MAX_VALUES:
            raise self.fatal(event, f"over the limit of {MAX_VALUES:,} values, aliases counted")
        if event.anchor:
            self.anchors[event.anchor] = (value, self.count - before)
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, keys: Keys) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for event in self.children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fatal(event, "a key must be plain text; quote a value that starts `{{`")
            place = (*keys, event.value)
            if event.value in found:
                first = self.document.lines[place]
                text = f"`{event.value}` is given twice, first on line {first}; keep one"
                self.document.faults.append((_line(event), text))
            self.document.lines[place] = _line(event)
            found[event.value] = self.value(next(self.events), place)
        return found.pop("<<") | found if isinstance(found.get("<<"), dict) else found

    def scalar(self, event: yaml.ScalarEvent) -> Any:
        text = event.value
        if event.style == '"' and MANGLED_TEX.search(text):
            self.document.faults.append((_line(event), f"this text is mangled: {QUOTING}"))
        if event.style or event.tag == "tag:yaml.org,2002:str":
            return text
        if text.lower() in WORDS:
            return WORDS[text.lower()]
        if INTEGER.fullmatch(text) and abs(int(text)) < 2**63:
            return int(text)
        return float(text) if FLOAT.fullmatch(text) else text

    def fatal(self, event: yaml.Event, text: str) -> ProblemError:
        return ProblemError(f"{self.document.path}:{_line(event)}: {text}")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
