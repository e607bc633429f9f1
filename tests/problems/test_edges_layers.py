"""Layers and attention: an edge costs only its own credit, and other conventions are named."""

from pathlib import Path

import pytest

from harness.catalogue import Catalogue
from harness.submission.model import Submission

CATALOGUE = Catalogue([])
STRIDED = "non-contiguous input"
SAME_WIDTH = "    scores =", "    V = V.reshape(K.shape)\n    scores ="
BY_VIEW = "x.view(-1, x.shape[-1]).view(x.shape)"
LINEAR = "nn.Linear(in_channels * patch_size**2, embed_dim)"
CONVOLUTION = """
from torch import nn

class PatchEmbedding(nn.Module):
    def __init__(self, img_size, patch_size, in_channels, embed_dim):
        super().__init__()
        self.num_patches = (img_size // patch_size) ** 2
        self.proj = nn.Conv2d(in_channels, embed_dim, patch_size, patch_size)

    def forward(self, x):
        return self.proj(x).flatten(2).mT
"""

# A problem, a piece of its solution, what replaces that, and the one edge that then fails.
EDGES = [
    ("attention", *SAME_WIDTH, "values of another width"),
    ("attention", "@ V", "@ V[:, : Q.shape[1]]", "unequal sizes"),
    ("linear-attention", "@ V ", "@ V.reshape(K.shape) ", "unequal widths"),
    ("sliding-window", *SAME_WIDTH, "values of another width"),
    ("sliding-window", "> window_size", "> (window_size or S)", "window of zero"),
    ("sliding-window", "> window_size", "> position[window_size]", "window covers all"),
    ("flash-attention", "@ values", "@ values[:, range(block_size)]", "a short last block"),
    ("mha", "self.W_k(K)", "self.W_k(K).view(Q.shape)", "unequal lengths"),
    ("mlp", "up_proj(x)", f"up_proj({BY_VIEW})", STRIDED),
    ("linear", "x @ self.weight.T", "x.mm(self.weight.T)", "any leading axes"),
    ("layernorm", "x.mean(-1,", "x.mean(1,", "any leading axes"),
    ("batchnorm", "if training:", "if training and len(x) > 1:", "a batch of one"),
    ("conv2d", "unfold(3, kW", "unfold(3, kH", "non-square kernels"),
    ("conv2d", "windows, weight)", "windows, weight.view(-1).view(weight.shape))", STRIDED),
    ("embedding", "weight[indices]", "weight.index_select(0, indices)", "any shape"),
]


def change(problem, old, new):
    solution = Path(CATALOGUE.load(problem).reference_file).read_text().split("@right")[0]
    assert old in solution
    return solution.replace(old, new).replace("from harness.author", "#")


def grade_as(service, source, problem):
    return service.load(problem).grade(Submission.from_text(problem, source), shrink=False)


def list_failing(result):
    return [group.name for group in result.groups if not group.passed]


@pytest.mark.parametrize(
    ("problem", "old", "new", "edge"), EDGES, ids=[f"{each[0]}: {each[3]}" for each in EDGES]
)
def test_an_edge_fails_alone(service, problem, old, new, edge):
    result = grade_as(service, change(problem, old, new), problem)
    assert list_failing(result) == [edge]
    assert 0.6 <= result.score < 1


def test_a_convolution_may_project_the_patches(service):
    assert grade_as(service, CONVOLUTION, "vit-patch").score == 1


def test_the_projection_s_weight_must_still_get_a_gradient(service):
    source = change(
        "vit-patch", LINEAR, f"{LINEAR}\n        self.proj.weight.requires_grad_(False)"
    )
    assert list_failing(grade_as(service, source, "vit-patch")) == ["gradients"]


@pytest.mark.parametrize(
    ("problem", "old", "new", "words"),
    [
        ("mha", "d_model, d_model)", "d_model, d_model, bias=False)", "LLaMA"),
        ("rmsnorm", "return weight", "return (1 + weight)", "Gemma"),
        ("linear", "= weight.requires_grad_()", "= weight.requires_grad_() / 1", "the second one"),
    ],
)
def test_the_diagnosis(service, problem, old, new, words):
    result = grade_as(service, change(problem, old, new), problem)
    assert not result.passed
    assert words in result.mistake
