"""The features by which two answers are compared.

Each operation is hashed with what flows into it: one, two and three operations deep, and whole.
Names, comments and spelling are features of another kind, called the surface. Sharing rare ones
adds to the evidence, and changing them takes nothing away. The hashes hold within one process.
"""

from dataclasses import dataclass, field
from functools import cached_property

from harness.classroom.answers import Place

Value = tuple[int, ...]  # hashes of an expression: none to three operations deep, and then whole
Units = dict[tuple[int, ...], list[Place]]  # the features of each operation or name, and its lines
SYNONYMS = {
    "MatMult": "matmul", "Mult": "mul", "Add": "add", "Sub": "sub", "Div": "div", "Pow": "pow",
    "USub": "neg", "view": "reshape", "concat": "cat", "concatenate": "cat", "clip": "clamp",
}  # fmt: skip
COMMUTATIVE = {"add", "mul", "And", "Or", "Eq", "NotEq", "BitAnd", "BitOr", "maximum", "minimum"}


def make_leaf(*label: object) -> Value:
    return (hash(label),) * 5


UNKNOWN = make_leaf("value")


@dataclass
class Fingerprint:
    structure: Units = field(default_factory=dict)
    surface: Units = field(default_factory=dict)
    text: int = 0  # a feature of its own: the answer's lines, as they are written

    @cached_property
    def features(self) -> set[int]:
        return {self.text}.union(*self.structure, *self.surface)

    def add_operation(self, label: str, operands: list[Value], place: Place) -> Value:
        """Only the first operand keeps its place, since the rest may be given by keyword."""
        label = SYNONYMS.get(label, label)
        fixed = int(label not in COMMUTATIVE)
        layers = ([operand[depth] for operand in operands] for depth in (0, 1, 2, -1))
        features = tuple([hash((label, *each[:fixed], *sorted(each[fixed:]))) for each in layers])
        self.structure.setdefault(features, []).append(place)
        return UNKNOWN[0], *features

    def add_surface(self, *label: object) -> None:
        self.surface[(hash(label),)] = []
