"""The core track's training and decoding: references against independent answers, and bans."""

import copy
import itertools
import math
import runpy
from pathlib import Path

import pytest
import torch
import torch.nn.functional as F
import yaml
from torch import nn
from torch.testing import assert_close

from harness.author import expect_frequencies
from harness.catalogue import Catalogue

CATALOGUE = Catalogue([])


def reference(name, definition=None):
    problem = CATALOGUE.load(name)
    return runpy.run_path(problem.reference_file)[definition or problem.entry]


def twin_layers():
    layer = nn.Linear(3, 2, dtype=torch.float64)
    return layer, copy.deepcopy(layer)


def normal(*shape):
    return torch.randn(shape, dtype=torch.float64)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_weight_init():
    ours = reference("weight-init")(torch.empty(7, 30))
    torch.manual_seed(0)
    assert_close(ours, nn.init.kaiming_normal_(torch.empty(7, 30)))


@pytest.mark.parametrize("max_norm", [0.1, 1000])
def test_gradient_clipping(max_norm):
    (ours, theirs), x = twin_layers(), normal(5, 3)
    for layer in (ours, theirs):
        layer(x).square().sum().backward()
    norm = reference("gradient-clipping")(ours.parameters(), max_norm)
    assert norm == pytest.approx(nn.utils.clip_grad_norm_(theirs.parameters(), max_norm).item())
    assert_close([ours.weight.grad, ours.bias.grad], [theirs.weight.grad, theirs.bias.grad])


@pytest.mark.parametrize("options", [{}, {"lr": 0.1, "betas": (0.5, 0.9), "eps": 0.01}])
def test_adam(options):
    (ours, theirs), batches = twin_layers(), normal(20, 5, 3)
    for layer, kind in ((ours, reference("adam")), (theirs, torch.optim.Adam)):
        optimizer = kind(layer.parameters(), **options)
        for x in batches:
            optimizer.zero_grad()
            layer(x).square().mean().backward()
            optimizer.step()
    assert_close(ours.state_dict(), theirs.state_dict())


@pytest.mark.parametrize("warmup", [0, 7])
def test_cosine_lr(warmup):
    ours, optimizer = reference("cosine-lr"), torch.optim.SGD([torch.zeros(1)], lr=0.3)
    theirs = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 20 - warmup, eta_min=0.01)
    for step in range(warmup, 21):
        assert [ours(step, 20, warmup, 0.3, 0.01)] == pytest.approx(theirs.get_last_lr())
        optimizer.step()
        theirs.step()


def test_accumulation_equals_one_large_batch():
    (ours, theirs), x, y = twin_layers(), normal(12, 3), normal(12, 2)
    micro_batches = list(zip(x.split(4), y.split(4), strict=True))
    optimizer = torch.optim.SGD(ours.parameters(), lr=0.1)
    found = reference("gradient-accumulation")(ours, optimizer, F.mse_loss, micro_batches)
    loss = F.mse_loss(theirs(x), y)
    loss.backward()
    torch.optim.SGD(theirs.parameters(), lr=0.1).step()
    assert found == pytest.approx(loss.item())
    assert_close(ours.state_dict(), theirs.state_dict())


def test_all_three_regressions_reach_the_least_squares_fit():
    model, X, y = reference("linear-regression")(), torch.randn(50, 3), torch.randn(50)
    fit = torch.linalg.lstsq(F.pad(X, (0, 1), value=1), y[:, None]).solution[:, 0]
    assert_close(model.closed_form(X, y), (fit[:3], fit[3]))
    assert_close(model.gradient_descent(X, y, 0.2, 150), (fit[:3], fit[3]))
    assert_close(model.nn_linear(X, y, 0.2, 150), (fit[:3], fit[3]))


def test_gradient_descent_follows_sgd_before_convergence():
    X, y = normal(9, 3), normal(9)
    w, b = (torch.zeros(shape, dtype=X.dtype, requires_grad=True) for shape in (3, ()))
    optimizer = torch.optim.SGD([w, b], lr=0.05)
    for _ in range(4):
        optimizer.zero_grad()
        F.mse_loss(X @ w + b, y).backward()
        optimizer.step()
    assert_close(reference("linear-regression")().gradient_descent(X, y, 0.05, 4), (w, b))


def test_sampling_applies_its_filters_in_order():
    # Squared, these are 16, 64, 1, 36 and 4. Top-k leaves 64, 36 and 16, and 100/116 > 0.85.
    sample, logits = reference("topk-sampling"), torch.tensor([4.0, 8, 1, 6, 2]).log()
    tokens = [sample(logits, 3, 0.85, 0.5) for _ in range(2000)]
    expect_frequencies(tokens, {1: 0.64, 3: 0.36}, "token")


@pytest.mark.parametrize(
    ("logits", "top_k", "top_p", "tokens", "objection"),
    [
        ([0, 1, 2], 2, 1, [0], "top-k should have dropped it"),
        ([0, 1, 2], 0, 0.7, [0], "top-p should have dropped it"),
        ([0, 1, 2], 0, 0.7, [2] * 120, "token 1 never came up.*crosses top_p"),
        ([0, 1, 2], 0, 1, [-1], "no index"),
    ],
)
def test_a_wrong_cut_is_explained(logits, top_k, top_p, tokens, objection):
    check = reference("topk-sampling", "follows_the_filters")
    with pytest.raises(AssertionError, match=objection):
        check([tokens], torch.tensor(logits), top_k, top_p, 1.0)


@pytest.mark.parametrize(
    ("logits", "top_k", "top_p"),
    [([1000.00006, 1000], 1, 1), ([1000.00006, 1000], 0, 0.3), ([math.log(3), 0], 0, 0.75)],
)
def test_a_cut_that_rounding_decides_may_fall_either_way(logits, top_k, top_p):
    check = reference("topk-sampling", "follows_the_filters")
    for tokens in ([0] * 200, [0, 0, 0, 1] * 50):
        assert check([tokens], torch.tensor(logits), top_k, top_p, 1.0) is None


def test_a_beam_wide_enough_finds_the_best_of_all_sequences():
    search = reference("beam-search")
    for table in (3 * normal(20, 3, 3, 3)).log_softmax(-1):
        totals = {}
        for tokens in itertools.product([0], *[range(3)] * 3):
            tokens = tokens[: tokens.index(2) + 1] if 2 in tokens else tokens
            pairs = enumerate(itertools.pairwise(tokens))
            totals[tokens] = sum(table[i, last, token] for i, (last, token) in pairs)
        found = search(lambda prefix, table=table: table[len(prefix) - 1, prefix[-1]], 0, 3, 27, 2)
        assert tuple(found) == max(totals, key=totals.get)


def test_speculation_follows_the_target_whatever_the_draft():
    decode, target, draft = reference("speculative-decoding"), [0.5, 0.1, 0.4], [0.1, 0.7, 0.2]
    p, q = torch.tensor([target]), torch.tensor([draft])
    tokens = [decode(p, q, drafted)[0] for drafted in q.multinomial(3000, replacement=True).T]
    expect_frequencies(tokens, dict(enumerate(target)), "token")


def test_bpe_on_a_corpus_small_enough_to_follow():
    model = reference("bpe")()
    model.train(["low"] * 5 + ["lower"] * 2 + ["newest"] * 6 + ["widest"] * 3, 5)
    assert model.merges == [("e", "s"), ("es", "t"), ("est", "</w>"), ("l", "o"), ("lo", "w")]
    assert model.encode("lowest\tx") == ["low", "est</w>", "x", "</w>"]


BANNED = [
    ("weight-init", "nn.init.kaiming_normal_(t)"),
    ("weight-init", "from torch.nn.init import kaiming_normal_ as fill; fill(t)"),
    ("gradient-clipping", "nn.utils.clip_grad_norm_([t], 1)"),
    ("gradient-clipping", "nn.utils.clip_grad.clip_grad_norm_([t], 1)"),
    ("adam", "torch.optim.Adam([t])"),
    ("adam", "torch.optim.AdamW([t], weight_decay=0)"),
    ("adam", "torch.optim.Optimizer([t], {})"),
    ("adam", "from torch.optim.adam import adam; adam()"),
    ("linear-regression", "import numpy as np; np.linalg.lstsq([[1]], [1])"),
    ("linear-regression", "from numpy import ones; ones(2)"),
    ("linear-regression", "t.sum().backward()"),
    ("linear-regression", "torch.autograd.backward(t.sum())"),
    ("linear-regression", "torch.autograd.grad(t.sum(), t)"),
    ("linear-regression", "torch.autograd.functional.jacobian(torch.sum, t)"),
    ("linear-regression", "torch.func.grad(torch.sum)(t)"),
]
# For each problem, the one group that is kept, and the definition that it calls first.
ENTERED = {
    "weight-init": ("parameters", "def kaiming_init"),
    "gradient-clipping": ("in place", "def clip_grad_norm"),
    "adam": ("first step", "class MyAdam:\n    def __init__"),
    "linear-regression": (
        "one step of descent",
        "class LinearRegression:\n    def gradient_descent",
    ),
}
SUBMISSION = """\
import torch
from torch import nn

t = torch.ones(2, 2, requires_grad=True)

{opening}(*args, **kwargs):
        {call}
"""


@pytest.fixture(scope="module")
def quick(service, tmp_path_factory):
    """The problems with one small group each, so that their banks build at once."""
    folder = tmp_path_factory.mktemp("training")
    for name, (kept, _) in ENTERED.items():
        groups = dict.fromkeys(CATALOGUE.load(name).spec.groups) | {kept: {"cases": 1}}
        spec = {"extends": name, "groups": groups, "examples": [], "regressions": []}
        Path(folder, f"quick-{name}.yaml").write_text(yaml.safe_dump(spec))
    with service.reopen(Catalogue([folder])) as service:
        yield service


@pytest.mark.parametrize(("name", "call"), BANNED)
def test_a_banned_built_in_is_forbidden(quick, tmp_path, name, call):
    path = tmp_path / "submission.py"
    path.write_text(SUBMISSION.format(opening=ENTERED[name][1], call=call))
    (result,) = quick.grade_each(path, [f"quick-{name}"])
    assert (result.verdict, result.score) == ("forbidden", 0)
