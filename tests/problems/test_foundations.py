"""The foundations' references, against torch's autograd and other independent sources."""

import numpy as np
import pytest
import torch
from torch.nn import functional as F
from torch.testing import assert_close

from harness.catalogue import Catalogue
from harness.spec.reference import extract_solution

RNG = np.random.default_rng(0)


def solution(name):
    """With its earlier parts in the same scope."""
    problem, scope = Catalogue().load(name), {"__name__": __name__}
    modules = tuple(f"from {part.module} " for part in problem.parts)
    for each in (*problem.parts, problem):
        lines = extract_solution(each).split("\n")
        exec("\n".join(line for line in lines if not line.startswith(modules)), scope)
    return scope


def leaves(*arrays):
    return [torch.tensor(array, requires_grad=True) for array in arrays]


@pytest.mark.parametrize(
    "name, stem, shapes, built_in",
    [
        ("affine-layer", "affine", [(5, 3), (3, 3), (3,)], lambda x, w, b: F.linear(x, w.T, b)),
        (
            "batchnorm-by-hand",
            "batchnorm",
            [(5, 3), (3,), (3,)],
            lambda x, gamma, beta: F.batch_norm(x, None, None, gamma, beta, training=True),
        ),
    ],
)
def test_a_backward_pass_by_hand_is_autograds(name, stem, shapes, built_in):
    own, dout = solution(name), RNG.normal(size=(5, 3))
    inputs = leaves(*(arrays := [RNG.normal(size=shape) for shape in shapes]))
    out, cache = own[f"{stem}_forward"](*arrays)
    assert_close(torch.tensor(out), wanted := built_in(*inputs))
    gradients = torch.autograd.grad(wanted, inputs, torch.tensor(dout))
    assert_close(list(map(torch.tensor, own[f"{stem}_backward"](dout, cache))), gradients)


def test_the_networks_loss_and_gradients_are_autograds():
    shapes = {"W1": (3, 4), "b1": (4,), "W2": (4, 2), "b2": (2,)}
    params, X = {k: RNG.normal(size=s) for k, s in shapes.items()}, RNG.normal(size=(3, 3))
    W1, b1, W2, b2 = weights = leaves(*params.values())
    scores = (torch.tensor(X) @ W1 + b1).relu() @ W2 + b2
    loss = F.cross_entropy(scores, torch.tensor([0, 1, 1])) + 0.15 * ((W1**2).sum() + (W2**2).sum())
    found, grads = solution("two-layer-net")["network_loss"](params, X, np.array([0, 1, 1]), 0.3)
    assert found == pytest.approx(loss.item())
    assert_close([torch.tensor(grads[k]) for k in shapes], torch.autograd.grad(loss, weights))


def test_no_linear_model_comes_near_the_networks_target():
    files = Catalogue().load("two-layer-net").files
    train, test, truth = (np.load(path) for path in files.values())
    weights = np.linalg.lstsq(train["X"], np.eye(4)[train["y"]])[0]
    assert ((test @ weights).argmax(1) == truth).mean() < 0.5


def test_swish_and_the_scalar_engine_agree_with_autograd():
    inputs = leaves(RNG.normal(size=(2, 3)), RNG.normal(size=3))
    assert torch.autograd.gradcheck(solution("swish-function")["Swish"].apply, inputs)
    found = []
    for a, b in (map(solution("scalar-autograd")["Scalar"], [0.7, -1.2]), leaves(0.7, -1.2)):
        (2 * (a * b + a).tanh() * b + a**-2).backward()
        found.append([float(a.grad), float(b.grad)])
    assert found[0] == pytest.approx(found[1], rel=1e-5)


def test_a_learnt_tokenizer_shortens_its_text_and_gives_it_back():
    own, text = solution("byte-tokenizer"), "naïve naïveté, 日本語 " * 3
    tokenizer = own["ByteTokenizer"](own["learn_merges"](text, 20))
    assert len(ids := tokenizer.encode(text)) < len(text) / 2 and tokenizer.decode(ids) == text


def test_the_last_step_back_recovers_the_image_from_its_true_noise():
    own, (image, noise, z) = solution("diffusion-step"), torch.randn(3, 2, 4).double()
    schedule = own["make_schedule"](10, 0.01, 0.02)
    noisy = schedule.alpha_bars[0].sqrt() * image + schedule.betas[0].sqrt() * noise
    found = own["denoise"](noisy, noise, torch.zeros(2, dtype=torch.int64), schedule, z)
    assert_close(found, image, atol=1e-5, rtol=0)
