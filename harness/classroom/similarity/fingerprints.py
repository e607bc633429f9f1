"""The features by which two answers are compared, in four views of each.

`written` is the graph of operations as the code has them. `respelt` has the same steps, each in one
spelling, and `computed` is their canonical form. Each survives a heavier disguise than the one
before, and is shared by more honest answers. In each, an operation is hashed alone, with each of
its operands, and with all that flows into it: one, two and three operations deep, and whole.
`surface` has the names, comments and forms of calls.
The hashes hold within one process.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from harness.classroom.answers import Part
from harness.classroom.similarity.canonical import canonicalise
from harness.classroom.similarity.dataflow import Flow, trace_values
from harness.classroom.similarity.graph import Node, list_nodes, list_results, rewrite_graph
from harness.classroom.similarity.spelling import respell

COMMENT = re.compile(r"#\s*(.{12,})")
COMMUTATIVE = {"add", "mul", "and", "or", "eq", "ne", "maximum", "minimum"}
LAYERS = 5  # an operation alone; one, two and three deep; and whole


@dataclass(frozen=True, eq=False)
class Fingerprint:
    written: Sequence[int]
    respelt: Sequence[int]
    computed: Sequence[int]
    surface: Sequence[int]
    operations: Sequence[int]  # the deepest feature of each, as it is written
    text: int  # the answer's lines, as they are written

    @property
    def features(self) -> Iterator[int]:
        """In the code's order, since that of a set of hashes differs from one run to the next."""
        return chain([self.text], self.computed, self.respelt, self.written, self.surface)


def take_fingerprint(parts: list[Part]) -> Fingerprint:
    flow = trace_values(parts)
    surface, (written, respelt, computed) = flow.surface, _hash_graphs(flow)
    lines = [
        line.rstrip()
        for part in parts
        for split in [part.text.split("\n")]
        for start, end in sorted({(each.lineno - 1, each.end_lineno) for each in part.statements})
        for line in split[start:end]
    ]
    surface += (("comment", found[1]) for found in map(COMMENT.search, lines) if found)
    return Fingerprint(
        written=_pack(chain.from_iterable(written.values())),
        respelt=_pack(chain.from_iterable(respelt.values())),
        computed=_pack(chain.from_iterable(computed.values())),
        surface=_pack(map(hash, surface)),
        operations=_pack(features[-1] for node, features in written.items() if node.place[1]),
        text=hash(tuple(lines)),
    )


def list_operations(parts: list[Part]) -> dict[Node, list[int]]:
    """Those of all three graphs, each with its features, the deepest last."""
    written, respelt, computed = _hash_graphs(trace_values(parts))
    return written | respelt | computed


def _hash_graphs(flow: Flow) -> list[dict[Node, list[int]]]:
    """Dead code counts only as written: it is evidence if it is shared, and padding if not."""
    results = list_results(list_nodes(flow.operations))
    respelt = rewrite_graph([each for each in results if each not in flow.unread], respell)
    graphs = results, respelt, rewrite_graph(respelt, canonicalise)
    return [_hash_graph(list_nodes(graph), view) for view, graph in enumerate(graphs)]


def _hash_graph(nodes: list[Node], view: int) -> dict[Node, list[int]]:
    layers: dict[Node, Sequence[int]] = {}
    features = {}
    for node in nodes:
        own = hash((view, node.label, node.value, node.value == -1))  # -1 hashes as -2 does
        if node.label == "argument":  # a rewrite may bring the same value from elsewhere
            layers[node] = [view, *[own] * (LAYERS - 1)]
        elif not node.operands:
            layers[node], features[node] = [own] * LAYERS, [own]
        else:
            alone, one, two, _, whole = zip(*map(layers.__getitem__, node.operands), strict=True)
            # Only the first operand keeps its place, since the rest may be given by keyword.
            fixed = int(node.label not in COMMUTATIVE)
            deep = [hash((own, *e[:fixed], *sorted(e[fixed:]))) for e in (alone, one, two, whole)]
            layers[node] = [own, *deep]
            features[node] = [own, *[hash((own, operand)) for operand in alone], *deep]
    return features


def _pack(features: Iterable[int]) -> Sequence[int]:
    """An array takes a tenth of a set's memory."""
    return array("q", dict.fromkeys(features))
