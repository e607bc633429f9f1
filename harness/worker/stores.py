"""Finds the statements by which a function leaves something behind for its next call."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
Statement = ast.Assign | ast.Expr | ast.Return
CHANGING = ("update", "setdefault", "append", "register_buffer")
CONSTRUCTORS = ("__init__", "__new__", "__post_init__")


def find_stores(node: ast.AST, *, in_objects: bool) -> Iterator[Statement]:
    """Those that change a global or a default argument and, with `in_objects`, an attribute."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Function):
            yield from find_stores(child, in_objects=in_objects)
        elif child.name not in CONSTRUCTORS:
            nodes = list(ast.walk(child))
            passing = _list_locals(child, nodes)
            if in_objects and isinstance(node, ast.ClassDef):
                passing -= {each.arg for each in child.args.args[:1]}
            for each in nodes:
                if isinstance(each, Statement) and _find_changed(each) - passing:
                    yield each


def _list_locals(function: Function, nodes: list[ast.AST]) -> set[str]:
    """The names whose values do not outlive a call. `nodes` are all of the function's."""
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    defaults = zip(function.args.args[::-1], function.args.defaults[::-1], strict=False)
    names -= {each.arg for each, default in defaults if isinstance(default, ast.Dict | ast.List)}
    return names - {name for n in nodes if isinstance(n, ast.Global) for name in n.names}


def _find_changed(statement: Statement) -> set[str]:
    """The names that it binds, or whose values it changes."""
    changed = list(getattr(statement, "targets", ()))
    for node in ast.walk(statement):
        match node:
            case ast.Call(ast.Attribute(owner, method)) if method in CHANGING:
                changed.append(owner)
    return {name for each in changed for name in _list_roots(each)}


def _list_roots(node: ast.AST) -> Iterator[str]:
    """`a` for `a.b[c]`."""
    match node:
        case ast.Name(name):
            yield name
        case ast.Tuple(targets) | ast.List(targets):
            for target in targets:
                yield from _list_roots(target)
        case ast.Attribute(owner) | ast.Subscript(owner):
            yield from _list_roots(owner)
