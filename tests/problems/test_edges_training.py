"""Training and decoding: an edge fails only its own group, and harmless forms pass.

Each solution is the problem's reference with one piece of text replaced.
"""

from pathlib import Path

import pytest

from harness.submission.model import Submission

CLIP, TOP_K, INIT = "gradient-clipping", "topk-sampling", "weight-init"
FAN_IN = "weight.shape[1] if weight.dim() > 1 else len(weight)"
RELU = "torch.where(x > 0, x, 0.0)"

LACKING = [
    ("adam", "if p.grad is None:", "if False:", {"missing gradients"}),
    ("adam", "if p.grad is not None:", "if True:", {"missing gradients"}),
    ("cosine-lr", "step >= total_steps", "step == total_steps", {"after the end", "no decay"}),
    ("cosine-lr", "step >= total_steps", "step > total_steps", {"no decay"}),
    ("gelu", "math.sqrt(2)", "torch.tensor([2.0]).sqrt()", {"0-d input"}),
    (CLIP, "g.mul_(factor)", "g[:] *= factor", {"0-d parameters"}),
    (CLIP, "g.square()", "g.view(-1).square()", {"non-contiguous gradients"}),
    (CLIP, " if p.grad is not None", "", {"missing gradients"}),
    (CLIP, "in parameters", "in parameters[:]", {"generators and tuples"}),
    ("int8-quantization", '"bias", bias)', '"bias", bias.clone())', {"no bias"}),
    ("int8-quantization", "/ 127", "/ 127 + (weight == 0).all(1, True)", {"rows of zeros"}),
    ("linear-regression", "theta[:-1],", "theta[:-1].squeeze(),", {"a single feature"}),
    ("relu", RELU, "torch.where(x > 0, x, torch.zeros(1))", {"0-d input"}),
    ("relu", RELU, "x * (x.view(-1) > 0).view(x.shape)", {"non-contiguous input"}),
    (TOP_K, "max(temperature, 1e-8)", "temperature", {"a temperature of exactly 0"}),
    (
        TOP_K,
        "logits < kth_largest",
        "logits.argsort(descending=True).argsort() >= top_k",
        {"ties with the k-th largest logit"},
    ),
    (INIT, FAN_IN, "weight.shape[1]", {"vectors"}),
    (INIT, FAN_IN, "weight.shape[-1]", {"kernels"}),
    (INIT, "    with torch", "    weight.view(-1)\n    with torch", {"non-contiguous weight"}),
]
HARMLESS = [
    ("beam-search", "torch.tensor(tokens)", "tokens"),
    ("beam-search", "return tokens", "return list(torch.tensor(tokens))"),
    (CLIP, ".sqrt().item()", ".sqrt()"),
    ("speculative-decoding", "draft_tokens.tolist()", "draft_tokens"),
    (TOP_K, "multinomial(probs, 1).item()", "multinomial(probs, 1)[0]"),
]


@pytest.fixture
def grade_edited(service):
    def grade(name, old, new):
        grader = service.load(name)
        solution = Path(grader.problem.reference_file).read_text().split("\n@right")[0]
        lines = (line for line in solution.splitlines() if "harness.author" not in line)
        assert old in solution
        return grader.grade(
            Submission.from_text(name, "\n".join(lines).replace(old, new)), shrink=False
        )

    return grade


@pytest.mark.parametrize(("name", "old", "new", "groups"), LACKING)
def test_an_edge_costs_only_its_own_group(grade_edited, name, old, new, groups):
    result = grade_edited(name, old, new)
    assert {group.name for group in result.groups if not group.passed} == groups
    assert result.score >= 0.6


@pytest.mark.parametrize(("name", "old", "new"), HARMLESS)
def test_a_harmless_form_passes(grade_edited, name, old, new):
    result = grade_edited(name, old, new)
    assert (result.verdict, result.score) == ("pass", 1)


def test_the_log_of_a_shifted_softmax_is_named(grade_edited):
    result = grade_edited(
        "cross-entropy",
        "return (torch.logsumexp(logits, dim=1) - logits[rows, targets]).mean()",
        "e = torch.exp(logits - logits.max(1, keepdim=True).values)\n"
        "    return -torch.log(e[rows, targets] / e.sum(1)).mean()",
    )
    assert result.known_mistake == "log_of_a_shifted_softmax"
