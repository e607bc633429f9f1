"""Decides whether a learner's own call may be put to the reference.

Python that ran beside a reference could read it. So an oracle is given only a *plain* call: one
that builds tensors and numbers, and uses the entry as the problem's own page does. Everything is
refused unless it is listed here, or is an attribute in the problem's public steps. A plain call
cannot import, open a file, look inside a function or replace one, or read uncleared memory.
"""

import ast
import builtins
from collections.abc import Iterator

from harness.cases.script import IMPORTS, KIT
from harness.cases.steps import join_steps
from harness.oracle.plain_numpy import RELIED_ON, find_unplain_numpy
from harness.spec import model
from harness.spec.domains import as_list, get_domains, resolve_domains
from harness.spec.problem import Problem
from harness.spec.signature import parse_signature
from harness.submission.syntax import parse

SYNTAX = (
    ast.Module, ast.Expr, ast.Assign, ast.AugAssign, ast.For, ast.If, ast.With, ast.withitem,
    ast.Call, ast.keyword, ast.Starred, ast.Lambda, ast.FunctionDef, ast.arguments, ast.arg,
    ast.Return, ast.Constant, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.Subscript, ast.Slice,
    ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.comprehension, ast.IfExp,
    ast.BinOp, ast.operator, ast.UnaryOp, ast.unaryop, ast.BoolOp, ast.boolop, ast.Compare,
    ast.cmpop, ast.JoinedStr, ast.FormattedValue, ast.expr_context,
)  # fmt: skip
BUILTINS = """
    abs all any bool bytes dict enumerate float int isinstance iter len list map max min next print
    range reversed round set sorted sum tuple zip
"""
ATTRIBUTES = """
    array astype uint8
    tensor arange linspace zeros ones full eye rand randn randint randperm zeros_like ones_like
    full_like rand_like randn_like manual_seed no_grad cat stack where tril triu allclose equal
    float16 bfloat16 float32 float64 int8 int32 int64 bool float double half int long to
    inf nan pi e shape size dtype device ndim dim numel item tolist T mT data grad requires_grad
    requires_grad_ is_leaf backward detach clone contiguous reshape view flatten squeeze unsqueeze
    transpose permute expand repeat flip abs exp log sqrt square pow sin cos tanh sigmoid relu
    softmax log_softmax clamp round sum mean std var norm min max argmax argmin any all isnan
    empty empty_like matmul bmm einsum cumsum topk sort masked_fill isinf isclose gelu silu linear
    conv2d layer_norm cross_entropy scaled_dot_product_attention nn functional Linear Module
    isfinite values indices train eval training Sequential parameters weight bias
"""
# Even where the page uses them. They reach files, code, other modules or raw memory.
NEVER = """
    format format_map load save open read_text read_bytes fromfile from_file tofile loadtxt
    genfromtxt memmap dump loads compile jit fx hub ops serialization lib ctypeslib
    os sys builtins importlib inspect ctypes pickle
    storage untyped_storage resize use_deterministic_algorithms deterministic
"""
ASSIGNABLE = {"data", "grad", "requires_grad"}
RECORD = "make_dataclass"  # with any further argument, it could build a class that does harm
GIVEN = {"torch", "seed", "device", *IMPORTS, *KIT} - {RECORD}  # the names that any step has
USUAL_IMPORTS = {"import torch", "import torch.nn as nn", *IMPORTS.values()}


def find_unplain(call: ast.Module, problem: Problem, entries: set[str]) -> str | None:
    """The first thing in the call that is not plain, as its code."""
    public = [
        node for code in _list_public_code(problem) for node in ast.walk(parse(code) or ast.Pass())
    ]
    attributes = {node.attr for node in public if isinstance(node, ast.Attribute)}
    attributes |= {parse_signature(method).name for method in problem.spec.methods}
    attributes = attributes.union(ATTRIBUTES.split()) - set(NEVER.split())
    nodes = [node for line in call.body if not _is_usual_import(line) for node in ast.walk(line)]
    bound = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    # A name such as `open` is the built-in until the line that binds it has run.
    names = {name for name in bound if not hasattr(builtins, name) and not name.startswith("__")}
    names |= {*entries, *GIVEN, *BUILTINS.split(), "_"}
    names.discard(RECORD)  # which an import can bind, even if the learner's entry has that name
    if rebound := bound & RELIED_ON:
        return f"{min(rebound)} = …"
    records = {node.func for node in nodes if isinstance(node, ast.Call) and _is_plain_record(node)}
    for node in nodes:
        if isinstance(node, ast.Name):
            if node.id not in names and node not in records:
                return node.id
        elif isinstance(node, ast.Attribute):
            allowed = attributes if isinstance(node.ctx, ast.Load) else ASSIGNABLE
            if node.attr not in allowed or node.attr.startswith("_"):
                return f".{node.attr}"
        elif not isinstance(node, SYNTAX):
            return ast.unparse(node).partition("\n")[0]
    return find_unplain_numpy(nodes, problem.is_numpy)


def _is_plain_record(call: ast.Call) -> bool:
    """Whether it reads `make_dataclass("Name", ["a", "b"])`."""
    match call:
        case ast.Call(ast.Name(name), [ast.Constant(), ast.List(fields)], []) if name == RECORD:
            return all(
                isinstance(each, ast.Constant) and str(each.value)[:1] != "_" for each in fields
            )
    return False


def _is_usual_import(line: ast.stmt) -> bool:
    if isinstance(line, ast.ImportFrom) and (line.module, line.level) == ("harness.kit", 0):
        return all(alias.name in KIT and not alias.asname for alias in line.names)
    return ast.unparse(line) in USUAL_IMPORTS


def _list_public_code(problem: Problem) -> Iterator[str]:
    spec = problem.spec
    groups = [group for group in spec.groups.values() if not group.hidden]
    yield from (join_steps(spec, group) for group in (model.Group(), *groups))
    yield from (holder for group in groups for holder in group.gradients)
    for domains in (get_domains(spec), *(resolve_domains(spec, group) for group in groups)):
        built = (domain for domain in domains.values() if isinstance(domain, model.Built))
        yield from (code.strip() for domain in built for code in as_list(domain.code))
    for example in (*spec.examples, *spec.regressions):
        yield example.steps or ""
        for raw in example.args.values():
            yield str(raw.get("python", "") if isinstance(raw, dict) else raw)
