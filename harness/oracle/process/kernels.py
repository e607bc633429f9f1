"""For a Triton problem. Expected values come from its `@formula`, which needs only torch.

So its cases and its page are made without Triton. The kernels run here only as known mistakes.
"""

import ast

from msgspec.structs import replace

from harness.cases.case import Case
from harness.internals.cpython import parse_python
from harness.oracle.expected import Expected, ExpectedValue
from harness.oracle.process.tolerance import ROUNDOFF, K, Scope, derive
from harness.spec.model import Tolerance


def remove_kernels(source: str, file: str) -> ast.Module:
    """The file without Triton's imports, and without the statements that would use them at once."""
    tree = parse_python(source, file)
    removed: set[str] = set()
    for node in tree.body[:]:
        if names := _list_triton_names(node, removed):
            removed |= names
            tree.body.remove(node)
    return tree


def _list_triton_names(node: ast.stmt, removed: set[str]) -> set[str]:
    """Those that the statement binds or uses, if it depends on Triton."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        modules = (getattr(node, "module", None) or each.name for each in node.names)
        if any(module.partition(".")[0] == "triton" for module in modules):
            return {each.asname or each.name.partition(".")[0] for each in node.names}
        return set()
    parts = [*node.decorator_list, node.args] if isinstance(node, ast.FunctionDef) else [node]
    names = [each for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)]
    if isinstance(node, ast.ClassDef) or removed.isdisjoint(each.id for each in names):
        return set()
    bound = {each.id for each in names if isinstance(each.ctx, ast.Store)}
    return removed | ({node.name} if isinstance(node, ast.FunctionDef) else bound)


def derive_mistake(
    case: Case, mistake: Scope, formula: Scope, tolerance: Tolerance | None
) -> Expected:
    """A kernel cannot be run with noise, so its results borrow the formula's allowances."""
    own = derive(case, mistake, tolerance and "exact", True)
    if tolerance in (None, "exact") or not any(own.wants):
        return own
    rights = derive(case, formula, tolerance, True).wants
    return replace(own, wants=list(map(_allow, own.wants, rights + [None] * len(own.wants))))


def _allow(own: ExpectedValue | None, right: ExpectedValue | None) -> ExpectedValue | None:
    if own and right and own.allowance.size == right.allowance.size:
        own = replace(own, allowance_bytes=right.allowance_bytes)
    return own and own.loosen(K * ROUNDOFF)  # a wrong result may be far larger than the right one
