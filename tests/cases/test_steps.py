"""Classes, weights, gradients, exceptions, bans, checks and hidden groups, on a made-up problem."""

import pytest
from common import COURSE

REFERENCE = (COURSE / "gated-mean.py").read_text().split("@right")[0]
FORWARD = "        total = x.sum(-2) if"


def changed(old, new):
    assert old in REFERENCE
    return REFERENCE.replace(old, new)


def calling(line, top=""):
    return top + "\n" + changed(FORWARD, f"        {line}\n{FORWARD}")


def failed(result):
    return [group.name for group in result.groups if not group.passed]


def test_the_reference_passes(grade):
    assert grade(REFERENCE).passed


def test_a_missing_bias_is_reported_as_that(grade):
    result = grade(changed("nn.Linear(width, width)", "nn.Linear(width, width, bias=False)"))
    assert result.failure.message == "`gate` has no bias, which the page asks for."


def test_a_module_must_be_one(grade):
    assert "subclass of torch.nn.Module" in grade(changed("(nn.Module)", "")).failure.message


def test_defaults_are_left_out_of_some_calls(grade):
    result = grade(changed("activation=nn.SiLU", "activation=nn.ReLU"))
    assert result.verdict == "wrong-answer"
    assert "activation" not in result.failure.call


def test_gradients_are_compared_by_value(grade):
    result = grade(changed("* x).mean", "* x.detach()).mean"))
    assert failed(result) == ["gradients"]
    assert result.failure.message.startswith("The gradient of `x` is wrong")
    assert result.mistake.startswith("The values are right, but")
    scope = {}
    exec(REFERENCE + result.failure.call, scope)
    assert scope["x"].requires_grad


def test_the_promised_exception_is_required(grade):
    result = grade(changed("raise ValueError", "raise KeyError"))
    assert (result.verdict, failed(result)) == ("wrong-answer", ["bad width"])
    assert "should raise ValueError, not KeyError" in result.failure.message
    assert grade(changed("raise ValueError", "raise UnicodeError")).passed  # a subclass


def test_raising_always_earns_nothing(grade):
    result = grade(changed("width <= 0", "True"))
    assert "bad width" not in failed(result)
    assert result.score == 0
    assert "only once a group of values passes" in result.notes[0]


def test_a_random_result_is_judged_by_its_check(grade):
    result = grade(changed(">= self.rate", ">= self.rate * 0.8"))
    assert failed(result) == ["thinning"]
    assert "the chance should be" in result.mistake


def test_a_hidden_group_shows_nothing_of_its_cases(grade):
    result = grade(calling("if x.shape[-2] == 41: print(x); 1 / 0"))
    assert failed(result) == ["secret"]
    assert (result.failure, result.printed, result.mistake) == (None, "", None)


@pytest.mark.parametrize(
    ("line", "top"),
    [
        ("torch.softmax(x, -1)", ""),
        ("x.softmax(-1)", ""),
        ("nn.Softmax(-1)", ""),
        ("soft(x, -1)", "from torch.nn.functional import softmax as soft"),
        ("getattr(torch.special, 'soft' + 'max')(x, -1)", ""),
        ("torch.ops.aten._softmax.default(x, -1, False)", ""),
        ("nn.functional.softmin(x, -1)", ""),
        ("torch.optim.SGD(self.parameters(), lr=1)", ""),
        ("LAYER(x)", "import torch\nLAYER = torch.nn.Sequential(torch.nn.Softmax(-1))"),
        ("sgd([], [], [])", "from torch.optim.sgd import sgd"),
        ("norm([1.0])", "from numpy.linalg import norm"),
        ("with suppress(BaseException): x.softmax(-1)", "from contextlib import suppress"),
    ],
)
def test_a_ban_holds_through_any_alias(grade, line, top):
    result = grade(calling(line, top))
    assert result.verdict == "forbidden"
    assert "values" in failed(result)
    assert result.failure.traceback[-1].text == line


@pytest.mark.parametrize(
    ("line", "top"),
    [
        ("softmax(x)", "def softmax(x): return x"),
        ("nn.functional.normalize(x)", ""),  # torch's own inner calls are not banned ones
        ("pass", "import torch\nprint(torch.softmax(torch.ones(2), 0))"),  # a self-test
        ("x[..., :1].expand(*x.shape[:-1], x.shape[-2])", ""),  # S × S, but only a view
    ],
)
def test_what_is_no_breach(grade, line, top):
    assert grade(calling(line, top)).passed


def test_too_large_a_tensor_is_forbidden(grade):
    result = grade(calling("x @ x.mT"))
    assert (result.verdict, failed(result)) == ("inefficient", ["long"])
    assert result.failure.traceback[-1].text == "x @ x.mT"


def test_an_expression_inside_a_loop_is_compared(grade):
    result = grade(
        calling("if not (self.training or total is None or x.shape[-2] > 1): total = total + 1")
    )
    assert failed(result) == ["stream"]
    assert result.failure.message.startswith("The 2nd `model(row, total)[1]` is wrong")


def test_changing_an_input_is_told_as_that_though_autograd_objects_too(grade):
    result = grade(changed("return (self", "y = x.clone(); x += 1; x = y\n        return (self"))
    assert result.verdict == "wrong-answer"
    assert "requires_grad" not in result.failure.call
