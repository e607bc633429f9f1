"""A ban holds by every route to the built-in, and leaves honest code alone."""

import pytest

HEAD = "import torch\nimport torch.nn.functional as F\n"
RIGHT = """
def my_softmax(x, dim: int = -1):
    e = (x - x.amax(dim, keepdim=True)).exp()
    return e / e.sum(dim, keepdim=True)
"""


@pytest.mark.parametrize(
    "call",
    [
        "F.softmin(-x, dim)",
        "torch.nn.Softmin(dim)(-x)",
        "torch._C._VariableFunctions.softmax(x, dim)",
        "torch._VF.softmax(x, dim)",
        "torch._C._special.special_softmax(x, dim)",
        "super(torch.Tensor, x).softmax(dim)",
        "torch.softmax.__wrapped__(x, dim)",
        "torch.ops.aten._safe_softmax.default(x, dim)",
        "torch.distributions.Categorical(logits=x.movedim(dim, -1)).probs.movedim(-1, dim)",
    ],
)
def test_another_name_for_the_built_in_is_forbidden(grade, call):
    result = grade(f"{HEAD}def my_softmax(x, dim=-1):\n    return {call}")
    assert result.verdict == "forbidden"
    assert result.failure.traceback[-1].line == 4


@pytest.mark.parametrize(
    "decorator", ["torch.compile", "torch.compile(fullgraph=True)", "torch.jit.script"]
)
def test_compiling_changes_no_verdict(grade, decorator):
    assert grade(f"{HEAD}@{decorator}{RIGHT}").passed
    cheat = f"{HEAD}@{decorator}\ndef my_softmax(x, dim: int = -1):\n    return x.softmax(dim)"
    assert grade(cheat).verdict == "forbidden"


def test_a_ban_on_a_function_leaves_its_operator_alone(grade_json, tmp_path):
    (tmp_path / "strict.yaml").write_text("extends: softmax\nforbids: [div, sub]")
    (tmp_path / "a.py").write_text(RIGHT)
    assert grade_json("a.py", "--problems", ".", "--problem", "strict")[0] == 0
