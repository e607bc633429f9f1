"""Disguises a solution as a student who copied it might, without changing what it computes."""

import ast
import itertools

METHODS = {"exp", "sqrt", "sin", "cos", "tanh", "sum", "mean", "softmax", "matmul", "transpose"}
WORDS = ["tmp", "val", "res", "part", "item", "buf", "acc", "work", "cur", "term"]
REMARKS = ["step {}", "now work out part {} of the formula", "TODO check shapes ({})"]


def disguise(source, dice):
    """Renames everything, reorders, swaps operands, adds variables, dead code and comments."""
    tree = ast.parse(source)
    names = (f"{dice.choice(WORDS)}_{number}" for number in itertools.count(dice.randrange(99)))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            dice.shuffle(node.body)
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        if ast.get_docstring(function) and function.body[1:]:
            del function.body[0]
        _Respell(dice).visit(function)
        function.body = [new for old in function.body for new in _split(old, names, dice)]
        _reorder(function.body, dice)
        _rename(function, names)
        function.body.insert(0, ast.parse(f"{next(names)} = {dice.randrange(9)} + 1").body[0])
    lines = ast.unparse(ast.fix_missing_locations(tree)).split("\n")
    remarks = (f"  # {dice.choice(REMARKS).format(dice.randrange(99))}" for _ in lines)
    return "".join(line + next(remarks) * (dice.random() < 0.3) + "\n" for line in lines)


class _Respell(ast.NodeTransformer):
    def __init__(self, dice):
        self.dice = dice

    def visit_BinOp(self, node):
        self.generic_visit(node)
        sides = (ast.List, ast.Tuple, ast.JoinedStr)
        joins = isinstance(node.left, sides) or isinstance(node.right, sides)
        if isinstance(node.op, ast.Add | ast.Mult) and not joins and self.dice.random() < 0.5:
            node.left, node.right = node.right, node.left
        return node

    def visit_Call(self, node):
        match self.generic_visit(node):
            case ast.Call(ast.Attribute(ast.Name("torch"), name), [first, *rest]) if (
                name in METHODS and self.dice.random() < 0.5
            ):
                return ast.Call(ast.Attribute(first, name, ast.Load()), rest, node.keywords)
        return node


def _split(statement, names, dice):
    """Moves an operand into a variable of its own."""
    value = getattr(statement, "value", None)
    if isinstance(value, ast.BinOp) and dice.random() < 0.5:
        name = next(names)
        yield ast.Assign([ast.Name(name, ast.Store())], value.left)
        value.left = ast.Name(name, ast.Load())
    yield statement


def _reorder(body, dice):
    def list_names(statement, context):
        nodes = (n for n in ast.walk(statement) if isinstance(getattr(n, "ctx", 0), context))
        return set(map(ast.unparse, nodes))

    for at in dice.choices(range(len(body)), k=2 * len(body)):
        pair = body[at : at + 2]
        if pair[1:] and all(isinstance(statement, ast.Assign) for statement in pair):
            written = [list_names(statement, ast.Store) for statement in pair]
            used = [list_names(statement, ast.Store | ast.Load) for statement in pair]
            if not (written[0] & used[1] or written[1] & used[0]):
                body[at : at + 2] = pair[::-1]


def _rename(function, names):
    nodes = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    arguments = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    bound = {node.id for node in nodes if isinstance(node.ctx, ast.Store)} - arguments
    new = {name: next(names) for name in sorted(bound)}
    for node in nodes:
        node.id = new.get(node.id, node.id)
