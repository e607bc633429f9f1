"""What holds for any RoPE, computed from the references."""

import itertools

import pytest
import torch
from torch.testing import assert_close

from harness.catalogue import Catalogue
from harness.spec.reference import extract_solution

TOKENS, WIDTH = 6, 16
# In float32, an angle of a few hundred radians is known to about 10⁻⁵.
SCORES = {"atol": 1e-3, "rtol": 0}
PARTIAL = [
    f"rope-partial@layout={layout},channels={channels},ladder={ladder}"
    for layout, channels, ladder in itertools.product(
        ("interleaved", "split_half"), ("first", "last"), ("own", "head")
    )
]
ROPES = ["rope-interleaved", "rope-split-half", "rope-scaling", *PARTIAL]


def solution(name):
    problem, scope = Catalogue().load(name), {}
    exec(extract_solution(problem), scope)
    return scope[problem.entry]


def rope(name):
    """Any of them as a function of x and the positions."""
    entry = solution(name)
    if name == "rope-scaling":
        omega = entry(WIDTH, 10000, "base", 8).repeat_interleave(2)
        apply = solution("rotary-apply")
        return lambda x, p: apply(x, (p[:, None] * omega).cos(), (p[:, None] * omega).sin())
    return (lambda x, p: entry(x, p, 10)) if name in PARTIAL else entry


def normal(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(0))


@pytest.fixture
def positions():
    return torch.tensor([0, 1, 7, 3.5, 200, 64])


@pytest.mark.parametrize("name", ROPES)
def test_norms_are_kept(name, positions):
    x = normal(3, TOKENS, WIDTH)
    rotated = rope(name)(x, positions)
    assert_close(rotated.norm(dim=-1), x.norm(dim=-1))
    assert not torch.allclose(rotated, x)


@pytest.mark.parametrize("name", ROPES)
def test_a_score_depends_only_on_the_difference_of_positions(name, positions):
    rotate, (q, k) = rope(name), normal(2, TOKENS, WIDTH)

    def scores(query_shift, key_shift):
        return rotate(q, positions + query_shift) @ rotate(k, positions + key_shift).T

    assert_close(scores(100, 100), scores(0, 0), **SCORES)
    assert not torch.allclose(scores(0, 1), scores(0, 0), **SCORES)


def test_on_a_grid_norms_are_kept_and_scores_depend_only_on_the_offset():
    height, width = 4, 5
    q, k = normal(2, 1, 1, 1, WIDTH).expand(-1, -1, -1, height * width, -1)
    turned_q, turned_k = solution("rope-2d")(WIDTH)(q, k, height, width)
    assert_close(turned_q.norm(dim=-1), q.norm(dim=-1))
    assert_close(turned_k.norm(dim=-1), k.norm(dim=-1))

    scores = (turned_q @ turned_k.mT).view(height, width, height, width)
    assert_close(scores[1:, :, 1:], scores[:-1, :, :-1], **SCORES)
    assert_close(scores[:, 1:, :, 1:], scores[:, :-1, :, :-1], **SCORES)
    # A step down, a step right and no step all score differently.
    steps = torch.stack([scores[0, 0, 1, 0], scores[0, 0, 0, 1], scores[0, 0, 0, 0]])
    assert steps.sort().values.diff().min() > 0.01


@pytest.mark.parametrize("heads", [1, 3])
def test_permuted_weights_with_split_half_pairs_give_the_old_scores(heads, positions):
    tokens = normal(TOKENS, 5)
    old = list(zip(normal(2, heads * WIDTH, 5) / 2, normal(2, heads * WIDTH), strict=True))
    permute = solution("rope-permute-weights")
    new = [(permute(weight, heads), permute(bias, heads)) for weight, bias in old]

    def scores(name, projections):
        outputs = (tokens @ weight.T + bias for weight, bias in projections)
        q, k = (rope(name)(y.view(TOKENS, heads, -1).transpose(0, 1), positions) for y in outputs)
        return q @ k.mT

    trained = scores("rope-interleaved", old)
    assert_close(scores("rope-split-half", new), trained, **SCORES)
    assert not torch.allclose(scores("rope-split-half", old), trained, **SCORES)
