"""The core track's layers: their references against PyTorch's own, and their bans."""

import runpy
from pathlib import Path

import pytest
import torch
import torch.nn.functional as F
import yaml
from torch import nn
from torch.testing import assert_close

from harness.catalogue import Catalogue
from harness.kit import gradients

CATALOGUE = Catalogue([])


def reference(name):
    problem = CATALOGUE.load(name)
    return runpy.run_path(problem.reference_file)[problem.entry]


def normal(*shape):
    return torch.randn(shape, dtype=torch.float64, requires_grad=True)


def assert_alike(ours, theirs, *holders):
    assert_close(ours, theirs)
    named = dict(enumerate(holders))
    assert_close(gradients(ours, named), gradients(theirs, named))


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize(("name", "built_in"), [("relu", F.relu), ("gelu", F.gelu)])
def test_activations(name, built_in):
    x = normal(3, 40)
    assert_alike(reference(name)(3 * x), built_in(3 * x), x)


@pytest.mark.parametrize("dim", [-3, -1, 0, 1])
@pytest.mark.parametrize("scale", [1, 1000])
def test_softmax(dim, scale):
    x = normal(2, 3, 5)
    assert_alike(reference("softmax")(scale * x, dim), F.softmax(scale * x, dim), x)


def test_linear():
    model, x = reference("linear")(5, 3), normal(2, 4, 5)
    model.weight, model.bias = normal(3, 5), normal(3)
    theirs = F.linear(x, model.weight, model.bias)
    assert_alike(model.forward(x), theirs, x, model.weight, model.bias)


def test_embedding():
    model, indices = reference("embedding")(4, 3), torch.randint(4, (2, 7))
    assert_alike(model(indices), F.embedding(indices, model.weight), model)


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("p", [0, 0.2, 0.9])
def test_dropout(p, training):
    x = torch.ones(20_000)
    ours, theirs = reference("dropout")(p).train(training)(x), F.dropout(x, p, training)
    assert_close(ours.unique(), theirs.unique())
    assert_close((ours == 0).double().mean(), (theirs == 0).double().mean(), atol=0.02, rtol=0)


@pytest.mark.parametrize("eps", [1e-5, 0.1])
def test_layernorm(eps):
    x, gamma, beta = normal(2, 3, 5), normal(5), normal(5)
    ours = reference("layernorm")(x, gamma, beta, eps)
    assert_alike(ours, F.layer_norm(x, [5], gamma, beta, eps), x, gamma, beta)


@pytest.mark.parametrize("eps", [1e-6, 0.1])
def test_rmsnorm(eps):
    x, weight = normal(2, 3, 5), normal(5)
    assert_alike(reference("rmsnorm")(x, weight, eps), F.rms_norm(x, [5], weight, eps), x, weight)


@pytest.mark.parametrize("training", [True, False])
def test_batchnorm(training):
    x, gamma, beta, start = normal(6, 4), normal(4), normal(4), torch.rand(2, 4).double()
    (mean, var), (their_mean, their_var) = start.clone(), start.clone()
    ours = reference("batchnorm")(x, gamma, beta, mean, var, 0.01, 0.3, training)
    theirs = F.batch_norm(x, their_mean, their_var, gamma, beta, training, 0.3, 0.01)
    assert_alike(ours, theirs, x, gamma, beta)
    assert_close(mean, their_mean)
    if training:  # PyTorch's update divides by N − 1
        their_var -= 0.3 * x.detach().var(0) / 6
    assert_close(var, their_var)


@pytest.mark.parametrize(("stride", "padding"), [(1, 0), (2, 1), (3, 3)])
@pytest.mark.parametrize("biased", [True, False])
def test_conv2d(stride, padding, biased):
    tensors = [normal(2, 3, 7, 9), normal(4, 3, 2, 5), *[normal(4)] * biased]
    ours = reference("conv2d")(*tensors, stride=stride, padding=padding)
    assert_alike(ours, F.conv2d(*tensors, stride=stride, padding=padding), *tensors)


def test_swiglu_is_a_glu_times_its_gate():
    model, x = reference("mlp")(3, 5).double(), normal(2, 3)
    gate, up = model.gate_proj(x), model.up_proj(x)
    assert_alike(model(x), model.down_proj(gate * F.glu(torch.cat([up, gate], -1))), x, model)


def test_lora_is_a_linear_layer_with_a_merged_weight():
    model, x = reference("lora")(5, 4, 2, alpha=3).double(), normal(3, 5)
    nn.init.normal_(model.lora_B)
    merged = model.linear.weight + 1.5 * model.lora_B @ model.lora_A
    assert_alike(model(x), F.linear(x, merged, model.linear.bias), x, model)


def test_patch_embedding_is_a_strided_convolution():
    model, x = reference("vit-patch")(6, 2, 3, 5).double(), normal(2, 3, 6, 6)
    theirs = F.conv2d(x, model.proj.weight.view(5, 3, 2, 2), model.proj.bias, stride=2)
    assert_alike(model(x), theirs.flatten(2).mT, x, model)


def test_int8_is_quantisation_by_channel():
    weight, bias, x = torch.randn(4, 9), torch.randn(4), torch.randn(2, 9, requires_grad=True)
    model = reference("int8-quantization")(weight, bias)
    scales, zeros = weight.abs().amax(1) / 127, torch.zeros(4, dtype=torch.int32)
    restored = torch.fake_quantize_per_channel_affine(weight, scales, zeros, 0, -128, 127)
    assert_close(model.weight_int8 * model.scale, restored)
    assert_alike(model(x), F.linear(x, restored, bias), x)


# Each call is valid as it stands, on a matrix `t` and an image `image`.
BANNED = {
    "relu": [
        "F.relu(t)", "torch.relu(t)", "t.relu()", "t.relu_()", "nn.ReLU()(t)",
        "F.leaky_relu(t, 0)", "F.threshold(t, 0, 0)", "nn.Hardtanh(0, 9)(t)", "t.sigmoid()",
        "torch.clamp(t, 0)", "t.clamp(0)", "t.clamp_min(0)", "t.clamp_max_(0)", "t.clip(0)",
    ],
    "gelu": ["F.gelu(t)", "nn.GELU()(t)", "torch.ops.aten.gelu(t)"],
    "softmax": [
        "F.softmax(t, 0)", "torch.softmax(t, 0)", "torch.special.softmax(t, 0)", "t.softmax(0)",
        "nn.Softmax(0)(t)", "nn.Softmax2d()(image)",
        "F.log_softmax(t, 0)", "t.log_softmax(0)", "nn.LogSoftmax(0)(t)",
    ],
    "linear": ["F.linear(t, t)", "nn.Linear(2, 2)(t)"],
    "embedding": [
        "F.embedding(t.long(), t)", "torch.embedding(t, t.long())", "nn.Embedding(2, 2)(t.long())",
    ],
    "dropout": [
        "F.dropout(t)", "torch.dropout(t, 0.5, True)", "nn.Dropout()(t)", "nn.Dropout1d()(t)",
    ],
    "layernorm": ["F.layer_norm(t, [2])", "torch.layer_norm(t, [2])", "nn.LayerNorm(2)(t)"],
    "rmsnorm": [
        "F.rms_norm(t, [2])", "torch.rms_norm(t, [2])", "nn.RMSNorm(2)(t)",
        "F.layer_norm(t, [2])", "nn.LayerNorm(2)(t)", "F.group_norm(t, 1)", "nn.GroupNorm(1, 2)(t)",
        "nn.BatchNorm1d(2)(t)", "F.instance_norm(image)", "nn.LocalResponseNorm(1)(image)",
    ],
    "batchnorm": [
        "F.batch_norm(t, *t)", "nn.BatchNorm1d(2)(t)", "nn.BatchNorm2d(1)(image)",
        "torch.native_batch_norm(t, None, None, None, None, True, 0.1, 0.1)",
    ],
    "conv2d": [
        "F.conv2d(image, image)", "torch.conv2d(image, image)", "nn.Conv2d(1, 1, 1)(image)",
        "F.conv1d(image[0], image[0])", "F.conv_transpose2d(image, image)",
    ],
}  # fmt: skip
SUBMISSION = """\
import torch
import torch.nn.functional as F
from torch import nn

t, image = torch.ones(2, 2), torch.ones(1, 1, 2, 2)

{opening}(*args, **kwargs):
        {call}
"""


@pytest.fixture(scope="module")
def quick(service, tmp_path_factory):
    """The problems with their own bans but one small group, so that their banks build at once."""
    folder = tmp_path_factory.mktemp("layers")
    for name in BANNED:
        few = {"cases": 1, "when": "(x != 0).all()" if name == "dropout" else None}
        groups = dict.fromkeys(CATALOGUE.load(name).spec.groups) | {"few": few}
        spec = {"extends": name, "groups": groups, "examples": []}
        Path(folder, f"quick-{name}.yaml").write_text(yaml.safe_dump(spec))
    with service.reopen(Catalogue([folder])) as service:
        yield service


@pytest.mark.parametrize(
    ("name", "call"), [(name, call) for name, calls in BANNED.items() for call in calls]
)
def test_a_banned_built_in_is_forbidden(quick, tmp_path, name, call):
    problem = CATALOGUE.load(name)
    opening = f"class {problem.entry}(nn.Module):\n    def __init__"
    opening = f"def {problem.entry}" if problem.spec.kind == "function" else opening
    path = tmp_path / "submission.py"
    path.write_text(SUBMISSION.format(opening=opening, call=call))
    (result,) = quick.grade_each(path, [f"quick-{name}"])
    assert (result.verdict, result.score) == ("forbidden", 0)
