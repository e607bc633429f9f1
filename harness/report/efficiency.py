"""What a problem's page says of its efficiency groups, in Markdown."""

from collections.abc import Iterator

from harness.report.inputs import join_words
from harness.spec import model
from harness.spec.domains import resolve_domains

COUNTS = {
    "loops": "the length of the longest Python loop",
    "lines": "the number of lines of Python that run",
    "operations": "the number of operations on arrays",
    "arithmetic": "the amount of arithmetic",
    "memory": "the most memory that arrays hold at once",
}
HIDDEN_LOOPS = (
    " Comprehensions, `map`, Python's `sum`, `tolist`, `np.vectorize` and `apply_along_axis` are "
    "loops too."
)
IN_GENERAL = (
    "Efficiency is judged by counting, and not by a clock. Only a right answer earns it. A loop "
    "that runs several times longer than any axis is stopped, whatever its group counts."
)


def list_efficiency_rules(spec: model.Spec) -> Iterator[str]:
    groups = {name: g for name, g in spec.groups.items() if g.efficiency and not g.hidden}
    for name, group in groups.items():
        yield f"In the group “{name}”, {_describe(spec, group)}"
    if groups:
        yield IN_GENERAL


def _describe(spec: model.Spec, group: model.Group) -> str:
    efficiency = group.efficiency
    assert efficiency
    count, hidden = COUNTS[efficiency.count], HIDDEN_LOOPS * (efficiency.count == "loops")
    if efficiency.factor:
        return f"{count} may be at most {efficiency.factor:g} times the reference's.{hidden}"
    sizes = join_words([f"`{name}`" for name in efficiency.growth], "and")
    text = f"{count} may grow no faster with {sizes} than the reference's does."
    tops = [getattr(resolve_domains(spec, group)[name], "max", "") for name in efficiency.growth]
    if efficiency.count == "loops" and all(isinstance(top, int) for top in tops):
        text += f" A loop of up to {min(map(int, tops)) // 2} passes, as over blocks, is fine."
    elif efficiency.count == "memory":
        text += " You may cut a size into blocks of a fixed length, up to a third of its greatest."
    return text + hidden
