"""The uses of NumPy that a plain call may make.

NumPy hands out memory that it has not cleared, and an oracle's freed memory holds the reference's
source. `np.empty` does so, as do a ufunc with `where=` and the padding of a structured dtype. So
NumPy's functions must be called directly, where their arguments can be seen, and every dtype must
be one of plain numbers. torch needs no such rule, since `settle` has it fill new tensors.
"""

import ast

DTYPES = {"bool", "uint8", "int8", "int32", "int64", "float16", "float32", "float64", "double"}
CONSTANTS = {"pi", "e", "inf", "nan", *DTYPES}
BUILT_IN_DTYPES = {"bool", "int", "float"}
RELIED_ON = {"np", *BUILT_IN_DTYPES}  # so a call may not give these names other values
REFUSED = {"empty", "empty_like", "ndarray", "dtype"}
DTYPE_POSITIONS = {"astype": 0, "full": 2, "full_like": 2, "arange": 3, "eye": 3, "linspace": 5}
DTYPE_POSITIONS |= dict.fromkeys(
    ("array", "asarray", "zeros", "zeros_like", "ones", "ones_like"), 1
)


def find_unplain_numpy(nodes: list[ast.AST], is_numpy: bool) -> str | None:
    """The first such use that is not plain. With `is_numpy`, the entry itself returns arrays."""
    parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
    has_arrays = is_numpy or any(map(_may_give_arrays, nodes))
    for node in nodes:
        match node:
            case ast.Attribute(attr="view") if has_arrays:  # an array's takes a dtype
                return ".view"
            case ast.Name("np") | ast.Attribute(attr="astype"):
                used: ast.AST = node
                while isinstance(node, ast.Name) and isinstance(parents[used], ast.Attribute):
                    used = parents[used]
                if not _is_plain_use(used, parents[used]):
                    is_called = isinstance(parents[used], ast.Call)
                    return ast.unparse(parents[used] if is_called else used)
    return None


def _may_give_arrays(node: ast.AST) -> bool:
    match node:
        case ast.Name("np") | ast.Attribute(attr="numpy") | ast.keyword("numpy" | None):
            return True  # `sample(…, numpy=True)` gives one
    return False


def _is_plain_use(used: ast.AST, parent: ast.AST) -> bool:
    match used, parent:
        case ast.Attribute(ast.Name("np"), name), _ if name in CONSTANTS:
            return True
        case ast.Attribute(attr=name), ast.Call(function, arguments, keywords) if function is used:
            dtypes = arguments[DTYPE_POSITIONS.get(name, len(arguments)) :]
            dtypes += [each.value for each in keywords if each.arg == "dtype"]
            return (
                name not in REFUSED
                and not any(isinstance(each, ast.Starred) for each in arguments)
                and not any(each.arg in (None, "where") for each in keywords)
                and all(map(_is_plain_dtype, dtypes))
            )
    return False


def _is_plain_dtype(node: ast.expr) -> bool:
    match node:
        case ast.Attribute(ast.Name("np"), name) | ast.Constant(str(name)):
            return name in DTYPES
        case ast.Name(name):
            return name in BUILT_IN_DTYPES
    return False
