"""Makes a solution's mutants: copies with one small change, each with a stable key."""

import ast
import difflib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from harness.authoring.edits import list_edits, read_number
from harness.internals.cpython import parse_python

# These arguments change where or how a result is computed, and not what it is.
PLUMBING = frozenset(
    """
    device dtype strict stable sorted persistent inplace non_blocking retain_graph allow_unused
    """.split()  # noqa: SIM905
)
UNTOUCHED_FIELDS = ("annotation", "returns", "decorator_list", "bases")
BRACKETS = (ast.Tuple, ast.List, ast.Slice, ast.Starred)
CONTEXT, MAX_CHANGED = 20, 36  # characters in a key
Scalars = Mapping[str, object]  # by name


@dataclass(frozen=True)
class Mutant:
    key: str  # what `equivalent` calls it
    line: int
    source: str
    original: str  # laid out as `source` is
    advice: str
    reachable: bool  # False in code that matters only to other variants

    @property
    def diff(self) -> list[str]:
        lines = difflib.ndiff(self.original.split("\n"), self.source.split("\n"))
        return [f"{line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"]


@dataclass(frozen=True)
class _Site:
    node: Any
    parent: ast.AST
    holder: ast.AST
    reachable: bool


def make_mutants(
    source: str, entries: list[str], constants: Scalars, drawn: Mapping[str, Counter[object]]
) -> list[Mutant]:
    """`constants` are the variant's. `drawn` counts the values of each scalar input."""
    tree = parse_python(source)
    original = ast.unparse(tree)
    seen: Counter[str] = Counter()
    mutants = []

    def add(key: str, line: int, advice: str, reachable: bool = True) -> None:
        seen[key] += 1
        key += f" ({seen[key]})" if seen[key] > 1 else ""
        mutants.append(Mutant(key, line, ast.unparse(tree), original, advice, reachable))

    for site in list(_find_sites(tree, tree, constants, True)):
        shown = _pick_quoted(site)
        for new, advice in list_edits(site.node, site.holder):
            before = ast.unparse(shown)
            with _replacing(site.parent, site.node, new):
                key = _make_key(before, ast.unparse(new if shown is site.node else shown))
                add(key, site.node.lineno, advice, site.reachable)
    for function in _public_functions(tree, entries):
        for name in (arg.arg for arg in function.args.args if arg.arg in drawn):
            ((usual, _),), count = drawn[name].most_common(1), len(drawn[name])
            function.body.insert(0, parse_python(f"{name} = {usual!r}").body[0])
            advice = f"`{name}` is always {usual!r}; let it take other values"
            if count > 1:
                advice = (
                    f"`{name}` takes {count} values, but no result shows it; add a step that does"
                )
            add(f"{name} -> a constant", function.lineno, advice)
            del function.body[0]
    return mutants


def _find_sites(
    parent: ast.AST, holder: ast.AST, constants: Scalars, reachable: bool
) -> Iterator[_Site]:
    choice = _decide_branch(parent, constants)
    for field, content in ast.iter_fields(parent):
        if field in UNTOUCHED_FIELDS or (field == "test" and choice is not None):
            continue
        live = reachable and (choice is None or choice == (field == "body"))
        for node in content if isinstance(content, list) else [content]:
            if not isinstance(node, ast.AST) or _is_plumbing(node, constants):
                continue
            taken = _decide_branch(node, constants)
            if taken is None and isinstance(node, ast.expr | ast.stmt):
                yield _Site(node, parent, holder, live and not _is_idle(node, constants))
            if read_number(node) is None:
                around = holder if isinstance(node, BRACKETS) else node
                yield from _find_sites(node, around, constants, live)
            if isinstance(node, ast.If) and taken is not None:
                branch = node.body if taken else node.orelse
                live = live and not any(isinstance(last, ast.Return) for last in branch)


def _decide_branch(node: ast.AST, constants: Scalars) -> bool | None:
    """Which way an `if` goes, when the variant alone decides it."""
    match node:
        case ast.If(test=test) | ast.IfExp(test=test):
            parts = list(ast.walk(test))
            names = {part.id for part in parts if isinstance(part, ast.Name)}
            plain = not any(isinstance(part, ast.Call | ast.Attribute) for part in parts)
            if plain and names and names <= constants.keys():
                return bool(eval(ast.unparse(test), dict(constants)))
    return None


def _is_idle(node: ast.AST, constants: Scalars) -> bool:
    """Whether it adds a parameter that is 0 in this variant, or multiplies by one that is 1."""
    if not isinstance(node, ast.BinOp):
        return False
    neutral = 0 if isinstance(node.op, ast.Add | ast.Sub) else 1
    names = (side.id for side in (node.left, node.right) if isinstance(side, ast.Name))
    return any(constants.get(name) == neutral for name in names)


def _is_plumbing(node: ast.AST, constants: Scalars) -> bool:
    match node:
        case ast.Raise() | ast.Assert() | ast.JoinedStr() | ast.pattern():
            return True
        case ast.keyword(arg=name):
            return name in PLUMBING
        case ast.Assign(targets=[ast.Name(name)]):
            return name in constants
        case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
            return True
    return False


def _public_functions(tree: ast.Module, entries: list[str]) -> Iterator[ast.FunctionDef]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in entries:
            for part in node.body if isinstance(node, ast.ClassDef) else [node]:
                if isinstance(part, ast.FunctionDef) and _is_public(part.name):
                    yield part


def _is_public(name: str) -> bool:
    return name == "__init__" or not name.startswith("_")


@contextmanager
def _replacing(parent: ast.AST, old: ast.AST, new: ast.AST) -> Iterator[None]:
    fields = dict(ast.iter_fields(parent))
    for name, content in fields.items():
        if content is old:
            setattr(parent, name, new)
        elif isinstance(content, list):
            setattr(parent, name, [new if item is old else item for item in content])
    try:
        yield
    finally:
        vars(parent).update(fields)


def _pick_quoted(site: _Site) -> ast.AST:
    """What a key quotes. A bare number or name says too little."""
    bare = read_number(site.node) is not None or isinstance(site.node, ast.Name)
    return site.holder if bare and not hasattr(site.holder, "body") else site.node


def _make_key(before: str, after: str) -> str:
    """`before -> after`, with long stretches cut."""
    start = _count_shared(before, after)
    end = _count_shared(before[start:][::-1], after[start:][::-1])

    def short(text: str) -> str:
        head, changed, tail = text[:start], text[start : len(text) - end], text[len(text) - end :]
        if len(head) > CONTEXT + 3:
            head = f"...{head[-CONTEXT:]}"
        if len(changed) > MAX_CHANGED + 3:
            changed = f"{changed[:MAX_CHANGED]}..."
        if len(tail) > CONTEXT + 3:
            tail = f"{tail[:CONTEXT]}..."
        return head + changed + tail

    return f"{short(before)} -> {short(after)}"


def _count_shared(one: str, other: str) -> int:
    """The length of their common start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
