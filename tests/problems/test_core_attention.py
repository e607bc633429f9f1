"""The core track's attention and loss problems, against PyTorch and through the grader."""

import functools
import runpy
from pathlib import Path

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.testing import assert_close

from harness.kit import linears, load_weights

REFERENCES = Path(__file__).parents[2] / "reference" / "core"


@functools.cache
def reference(problem):
    return runpy.run_path(str(REFERENCES / f"{problem}.py"))


@pytest.fixture(autouse=True)
def seeded_float64():
    torch.manual_seed(0)
    torch.set_default_dtype(torch.float64)
    yield
    torch.set_default_dtype(torch.float32)


def randn(*shapes):
    return [torch.randn(shape, requires_grad=True) for shape in shapes]


def assert_agree(ours, theirs, inputs):
    """In value, and in gradient."""
    assert_close(ours, theirs)
    weighting = torch.randn_like(ours)
    assert_close(*(torch.autograd.grad(result, inputs, weighting) for result in (ours, theirs)))


def copy_projections(model, built_in):
    """Gives an nn.MultiheadAttention the model's weights."""
    layers = model.W_q, model.W_k, model.W_v
    built_in.in_proj_weight.data = torch.cat([layer.weight.data for layer in layers])
    built_in.in_proj_bias.data = torch.cat([layer.bias.data for layer in layers])
    built_in.out_proj.load_state_dict(model.W_o.state_dict())
    return built_in


def built_in_twin(model):
    return copy_projections(model, nn.MultiheadAttention(12, 3, batch_first=True))


def test_attention_agrees_with_pytorch():
    inputs = randn((2, 3, 5), (2, 7, 5), (2, 7, 4))
    ours = reference("attention")["scaled_dot_product_attention"](*inputs)
    assert_agree(ours, F.scaled_dot_product_attention(*inputs), inputs)


def test_causal_attention_agrees_with_pytorch():
    inputs = randn((2, 7, 5), (2, 7, 5), (2, 7, 4))
    ours = reference("causal-attention")["causal_attention"](*inputs)
    assert_agree(ours, F.scaled_dot_product_attention(*inputs, is_causal=True), inputs)


@pytest.mark.parametrize("window", [0, 2, 9])
def test_sliding_window_agrees_with_pytorch(window):
    inputs = randn((2, 7, 5), (2, 7, 5), (2, 7, 4))
    band = torch.ones(7, 7, dtype=torch.bool).tril(window).triu(-window)
    ours = reference("sliding-window")["sliding_window_attention"](*inputs, window)
    assert_agree(ours, F.scaled_dot_product_attention(*inputs, attn_mask=band), inputs)


@pytest.mark.parametrize("block_size", [1, 3, 4, 32])
def test_flash_attention_agrees_with_pytorch(block_size):
    inputs = randn(*[(2, 8, 5)] * 3)
    ours = reference("flash-attention")["flash_attention"](*inputs, block_size)
    assert_agree(ours, F.scaled_dot_product_attention(*inputs), inputs)


def test_linear_attention_agrees_with_its_quadratic_definition():
    Q, K, V = inputs = randn((2, 7, 5), (2, 7, 5), (2, 7, 4))
    a = (F.elu(Q) + 1) @ (F.elu(K) + 1).mT
    ours = reference("linear-attention")["linear_attention"](*inputs)
    assert_agree(ours, a @ V / (a.sum(-1, keepdim=True) + 1e-6), inputs)


def test_rope_agrees_with_complex_multiplication():
    inputs = randn((2, 7, 6), (2, 7, 6))
    turn = torch.exp(1j * torch.outer(torch.arange(7.0), torch.logspace(0, -4, 4)[:3]))
    pairs = torch.view_as_complex(torch.stack(inputs).unflatten(-1, (3, 2)))
    ours = torch.stack(reference("rope")["apply_rope"](*inputs))
    assert_agree(ours, torch.view_as_real(pairs * turn).flatten(-2), inputs)


def test_mha_agrees_with_pytorch():
    model = reference("mha")["MultiHeadAttention"](12, 3)
    inputs = randn((2, 5, 12), (2, 7, 12), (2, 7, 12))
    assert_agree(model.forward(*inputs), built_in_twin(model)(*inputs)[0], inputs)


def test_cross_attention_agrees_with_pytorch():
    model = reference("cross-attention")["MultiHeadCrossAttention"](12, 3)
    x_q, x_kv = inputs = randn((2, 5, 12), (2, 7, 12))
    assert_agree(model(x_q, x_kv), built_in_twin(model)(x_q, x_kv, x_kv)[0], inputs)


@pytest.mark.parametrize("num_kv_heads", [1, 2, 6])
def test_gqa_agrees_with_pytorch(num_kv_heads):
    model = reference("gqa")["GroupQueryAttention"](24, 6, num_kv_heads)
    (x,) = randn((2, 5, 24))
    layers = model.W_q, model.W_k, model.W_v
    q, k, v = (layer(x).view(2, 5, -1, 4).transpose(1, 2) for layer in layers)
    heads = F.scaled_dot_product_attention(q, k, v, enable_gqa=True)
    assert_agree(model.forward(x), model.W_o(torch.cat(heads.unbind(1), dim=-1)), x)


@pytest.mark.parametrize("chunks", [[7], [1] * 7, [3, 1, 3]])
def test_kv_cache_agrees_with_pytorch_however_the_tokens_are_cut(chunks):
    model = reference("kv-cache")["KVCacheAttention"](12, 3)
    (x,) = randn((2, 7, 12))
    outputs, cache = [], None
    for chunk in x.split(chunks, dim=1):
        output, cache = model(chunk, cache)
        outputs.append(output)
    mask = nn.Transformer.generate_square_subsequent_mask(7)
    assert_agree(torch.cat(outputs, dim=1), built_in_twin(model)(x, x, x, attn_mask=mask)[0], x)


def test_gpt2_block_agrees_with_pytorch():
    model = reference("gpt2-block")["GPT2Block"](12, 3)
    load_weights(model, seed=0)
    layer = nn.TransformerEncoderLayer(12, 3, 48, 0.0, "gelu", batch_first=True, norm_first=True)
    copy_projections(model, layer.self_attn)
    theirs = layer.norm1, layer.norm2, layer.linear1, layer.linear2
    for part, ours in zip(theirs, (model.ln1, model.ln2, *linears(model.mlp)), strict=True):
        part.load_state_dict(ours.state_dict())
    (x,) = randn((2, 7, 12))
    assert_agree(model(x), layer(x, nn.Transformer.generate_square_subsequent_mask(7)), x)


@pytest.mark.parametrize("scale", [1, 1000])
def test_cross_entropy_agrees_with_pytorch(scale):
    logits, targets = (scale * torch.randn(6, 4)).requires_grad_(), torch.randint(4, (6,))
    ours = reference("cross-entropy")["cross_entropy_loss"](logits, targets)
    assert_agree(ours, F.cross_entropy(logits, targets), logits)


@pytest.mark.parametrize("beta", [0.1, 500])
def test_dpo_loss_is_binary_cross_entropy_on_the_margin(beta):
    chosen, rejected, ref_chosen, ref_rejected = inputs = randn(*[(6,)] * 4)
    logits = beta * (chosen - rejected - ref_chosen + ref_rejected)
    theirs = F.binary_cross_entropy_with_logits(logits, torch.ones(6))
    assert_agree(reference("dpo-loss")["dpo_loss"](*inputs, beta), theirs, inputs[:2])


SDPA = "F.scaled_dot_product_attention(Q, K, V)"
BANNED = [
    ("attention", "scaled_dot_product_attention", SDPA),
    ("causal-attention", "causal_attention", SDPA),
    ("flash-attention", "flash_attention", SDPA),
    ("flash-attention", "flash_attention", "nn.MultiheadAttention(Q.shape[-1], 1)(Q, K, V)"),
    ("linear-attention", "linear_attention", "Q.softmax(-1)"),
    ("linear-attention", "linear_attention", "nn.Softmax(-1)(Q)"),
    ("cross-entropy", "cross_entropy_loss", "F.cross_entropy(Q, K)"),
    ("cross-entropy", "cross_entropy_loss", "nn.CrossEntropyLoss()(Q, K)"),
]
IMPORTS = "import torch\nimport torch.nn.functional as F\nfrom torch import nn\n"


def function(entry, body, imports=IMPORTS):
    return f"{imports}def {entry}(Q, K, V=None, *rest, **named):\n    return {body}\n"


@pytest.mark.parametrize(("problem", "entry", "call"), BANNED)
def test_a_banned_built_in_is_forbidden(grade, problem, entry, call):
    result = grade(function(entry, call), problem)
    assert result.verdict == "forbidden"
    assert call in result.failure.traceback[-1].text


def test_mha_forbids_the_built_in_layer(grade):
    source = IMPORTS + (
        "class MultiHeadAttention:\n"
        "    def __init__(self, d_model, num_heads):\n"
        "        self.inner = nn.MultiheadAttention(d_model, num_heads)\n"
    )
    result = grade(source, "mha")
    assert result.verdict == "forbidden"
    assert "nn.MultiheadAttention" in result.failure.message


def test_sliding_window_forbids_flex_attention(grade):
    imports = "from torch.nn.attention.flex_attention import flex_attention\n"
    source = function("sliding_window_attention", "flex_attention(Q, K, V)", imports)
    result = grade(source, "sliding-window")
    assert result.verdict == "forbidden"
    assert "flex_attention" in result.failure.message


@pytest.mark.parametrize(
    ("problem", "entry", "body"),
    [
        ("flash-attention", "flash_attention", "(Q @ K.mT / Q.shape[-1] ** 0.5).softmax(-1) @ V"),
        (
            "linear-attention",
            "linear_attention",
            "(a := (F.elu(Q) + 1) @ (F.elu(K) + 1).mT) @ V / (a.sum(-1, keepdim=True) + 1e-6)",
        ),
    ],
)
def test_right_values_from_all_the_scores_fail_only_the_long_input(grade, problem, entry, body):
    result = grade(function(entry, body), problem)
    assert result.verdict == "inefficient"
    assert [group.name for group in result.groups if not group.passed] == ["long input"]
    assert "forms a tensor of shape" in result.failure.message
