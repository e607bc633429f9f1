"""Code that is wrong only on a rare path fails, and right code with such paths still passes."""

import textwrap
from pathlib import Path

import pytest
import torch
import yaml
from common import notebook

import harness
from harness import Grader
from harness.aiming.search import Search

RIGHT_SET = Path(__file__).parents[2] / "benchmarks/rare-paths/s"
FLAGSHIP = "timestep-embedding"
EMBEDDING = """import torch

def timestep_embedding(timesteps, dim, max_period):
    half = dim // 2
    steps, t = half, timesteps.double()
{}
    angles = t[:, None] * max_period ** (-torch.arange(half).double() / steps)
    return torch.nn.functional.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()
"""
# Each names its trigger in another way. None of those is among the bank's cases.
RARE = {
    "a size": "if dim == 318: steps -= 1",
    "a derived size": "if half == 159: steps -= 1",
    "one of several sizes": "if dim in (318, 322): steps -= 1",
    "a table": "steps += {318: 1}.get(dim, 0)",
    "three at once": "if len(t) == 37 and dim == 318 and max_period == 777: steps -= 1",
    "a tuple": "if (len(t), dim) == (37, 318): steps -= 1",
    "a chain": "if 200 < dim == 7 * len(t): steps -= 1",
    "a product": "if 31000 < len(t) * dim < 32000: steps -= 1",
    "a narrow range": "if 4321 < max_period < 4330: steps -= 1",
    "a mask": "t = torch.where(t == 123.25, 0, t)",
    "a clamp": "t = t - t.sum().clamp(min=63000) + 63000",
    "a slice": "t = t.clone(); t[41:][:1] *= len(t) != 42",
    "a size and structure": "if len(t) > 20 and t.max() <= 3 and t.min() > 2: t = t * 1000",
    "a remainder": "t = t + (t.sum() // 63000)",
    "an assertion": "assert dim != 318",
    "a narrow type": "t = t + t.sum().long() // 220 - (t.sum().long() // 220).byte()",
}
SOUND = {
    "a fast path": "if dim == 318: steps = 159",
    "assertions": "assert dim > 0 and max_period > 1 and (t >= 0).all() and t.ndim == 1",
    "a dead branch": "if dim > 512 or t.max() > 1000: raise ValueError",
    "a harmless clamp": "t = t.clamp(-5, 2000)",
    "a cache": "steps = globals().setdefault(f'steps of {dim}', half)",
    "a traced function": "t = torch.jit.trace(lambda x: torch.where(x > -1, x, 0), t)(t)",
    "a compiled branch": "t = torch.cond(t.sum() >= 0, lambda x: x * (2 > 1), torch.neg, (t,))",
    "a mapped function": "t = torch.vmap(lambda x: torch.where(x < 0, 0, x))(t)",
    "effects in order": "s = []; assert s.append(1) is s.append(2) is None != s == [1, 2]",
}


def embedding(line):
    return EMBEDDING.format(textwrap.indent(line, "    "))


@pytest.fixture
def searches(monkeypatch):
    """For each search, the cases that it drew."""
    found, run = [], Search.run

    def spy(search, coverage):
        finding = run(search, coverage)
        found.append(list(search.drawer.starts))
        return finding

    monkeypatch.setattr(Search, "run", spy)
    return found


@pytest.mark.parametrize("line", RARE.values(), ids=RARE)
def test_a_rare_path_is_found_and_costs_one_group(service, line):
    result = service.grade(embedding(line), FLAGSHIP)
    assert not result.passed and result.failure.call
    assert sum(not group.passed for group in result.groups) == 1 and 0.5 < result.score < 1
    assert any("rare path" in note for note in result.notes)


@pytest.mark.parametrize("line", SOUND.values(), ids=SOUND)
def test_right_code_passes_whatever_its_paths(service, line):
    result = service.grade(embedding(line), FLAGSHIP)
    assert result.passed and not result.notes


def test_a_guess_at_the_scale_of_the_timesteps_fails(service):
    assert not service.grade(embedding("if t.max() <= 1: t = t * 1000"), FLAGSHIP).passed


def test_the_call_is_shrunk_and_the_note_names_the_line(service):
    result = service.grade(embedding(RARE["a size"]), FLAGSHIP)
    assert result.failure.call.count(",") == 2 and ", 318, " in result.failure.call
    assert result.notes[0].endswith("at line 6: `if dim == 318: steps -= 1`")


def test_code_with_nothing_unexplored_is_not_searched(service, searches):
    checks = "assert t.ndim == 1 and isinstance(dim, int)\nif dim % 2: steps = (dim - 1) // 2"
    assert service.grade(embedding(checks), FLAGSHIP).passed
    assert not searches


def test_the_cases_depend_on_structure_and_not_on_names_or_comments(service, searches):
    source = embedding(f"{SOUND['a fast path']}\n{SOUND['assertions']}")
    renamed = source.replace("half", "m").replace("\n    m =", "\n    # if dim == 77\n\n    m =")
    for each in (source, f"def unused(x): return x > 99\n{renamed}"):
        assert service.grade(each, FLAGSHIP).passed
    assert len(searches[0]) > 100 and searches[0] == searches[1]


def test_a_path_is_found_in_an_imported_module_and_in_a_notebook(service, tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / "sizes.py").write_text("def fix(dim): return int(dim == 318)")
    source = embedding("steps -= fix(dim)").replace("\n", "\nfrom sizes import fix\n", 1)
    (tmp_path / "project" / "answer.py").write_text(source)
    (tmp_path / "answer.ipynb").write_bytes(notebook("x = 1", embedding(RARE["a size"])))
    for path in ("project", "answer.ipynb"):
        assert ", 318, " in service.grade(tmp_path / path, FLAGSHIP).failure.call


def test_a_path_is_found_in_a_live_function():
    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        ladder = max_period ** (-torch.arange(half).double() / (half - (dim == 318)))
        angles = timesteps.double()[:, None] * ladder
        return torch.nn.functional.pad(
            torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)
        ).float()

    assert ", 318, " in harness.check(timestep_embedding).failure.call


def test_a_fault_in_the_gradient_alone_is_found(service):
    source = """import torch
def my_softmax(x, dim=-1):
    if x.shape[dim] > 2 and (x.exp().sum(dim) - 1).abs().max() < 1e-6:
        return x.exp()
    e = (x - x.amax(dim, keepdim=True)).exp()
    return e / e.sum(dim, keepdim=True)
"""
    result = service.grade(source, "softmax")
    assert [group.name for group in result.groups if not group.passed] == ["gradients"]


@pytest.mark.parametrize(("limit", "passes"), [(87, False), (40, True)])
def test_a_shortcut_is_tried_on_long_rows_just_inside_its_limit(service, limit, passes):
    source = f"""
def my_softmax(x, dim=-1):
    if x.abs().max() >= {limit}:
        x = x - x.amax(dim, keepdim=True).detach()
    return x.exp() / x.exp().sum(dim, keepdim=True)
"""
    assert service.grade(source, "softmax").passed == passes


@pytest.mark.parametrize(
    ("key", "passes"),
    [("f'{len(t)}{dim}'", False), ("(len(t), dim)", True)],
)
def test_a_cache_fails_if_its_key_confuses_two_calls(service, key, passes):
    lines = f"steps = SEEN.setdefault(({key}, max_period), half)"
    assert service.grade(f"SEEN = {{}}\n{embedding(lines)}", FLAGSHIP).passed == passes


def test_a_result_that_the_next_call_overwrites_fails(service):
    source = embedding("pass").replace("timestep_embedding", "embed") + textwrap.dedent("""
        BUFFERS = {}
        def timestep_embedding(timesteps, dim, max_period):
            new = embed(timesteps, dim, max_period)
            BUFFERS[new.shape] = BUFFERS.get(new.shape, new).copy_(new)
            return BUFFERS[new.shape]
    """)
    assert "earlier_0 = timestep_embedding(" in service.grade(source, FLAGSHIP).failure.call
    assert service.grade(f"{source.rstrip()}.clone()", FLAGSHIP).passed


MLP = """import torch
from torch import nn

class SwiGLUMLP(nn.Module):
    def __init__(self, d_model, d_ff):
        super().__init__()
        self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
        self.down_proj = nn.Linear(d_ff, d_model)

    def forward(self, x):
        if {}:
            return torch.zeros_like(x)
        return self.down_proj(nn.functional.silu(self.gate_proj(x)) * self.up_proj(x))
"""


@pytest.mark.parametrize(
    ("condition", "line"),
    [
        ("not self.down_proj.weight.any()", "down_proj, by=0, "),
        ("not torch.is_grad_enabled() and x.shape[-1] == 13", "with torch.no_grad():"),
        ("not self.training and x.shape[-1] == 13", "model.eval()"),
    ],
)
def test_a_path_that_depends_on_the_weights_or_the_mode_is_found(service, condition, line):
    assert line in service.grade(MLP.format(condition), "mlp").failure.call


def test_special_weights_reach_the_group_that_takes_gradients(service):
    source = """import torch
from torch import nn

class LoRALinear(nn.Module):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__()
        self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
        self.lora_A = nn.Parameter(torch.randn(rank, in_features) * 0.1)
        self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
        self.scaling = alpha / rank

    def forward(self, x):
        if not self.lora_B.any():
            return self.linear(x)
        return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)
"""
    result = service.grade(source, "lora")
    assert [group.name for group in result.groups if not group.passed] == ["gradients"]


def test_a_cache_that_watches_the_input_but_not_the_weights_fails(service):
    source = MLP.format("False").replace("def forward", "def compute")
    source += """
    def forward(self, x):
        if torch.is_grad_enabled():
            return self.compute(x)
        kept = vars(self).setdefault("kept", {})
        return kept.setdefault((x.shape, x.numpy().tobytes()), self.compute(x))
"""
    assert service.grade(source, "mlp").failure.call.count("load_weights(") == 2


def test_calls_are_not_repeated_if_the_reference_remembers_them(service):
    """The reference adds to `grad` at each backward pass. This starts afresh, as it may."""
    (solution,) = yaml.safe_load((RIGHT_SET / "scalar-autograd.yaml").read_bytes())
    assert service.grade(solution["code"], "scalar-autograd").passed


SPEC = """
title: Total
statement: The sum.
signature: total(x)
sizes: {N: {min: 1, max: 900}}
arguments: {x: {type: array, shape: [N]}}
returns: A 0-d tensor.
limits: {seconds: 0.5}
groups:
  short: {with: {N: {max: 9}}, tolerance: relative, when: x > 0}
  long: {with: {N: {min: 400}}, hidden: true}
"""


@pytest.fixture
def total(service, tmp_path):
    """Grades a function with this extra line. The reference raises at a length of 444."""
    (tmp_path / "total.yaml").write_text(SPEC)
    (tmp_path / "total.py").write_text(
        "def total(x):\n    assert len(x) != 444\n    return x.sum()"
    )
    with Grader(tmp_path, shrink=True, resident=True) as grader:
        yield lambda line: grader.grade(f"def total(x):\n    {line}\n    return x.sum()", "total")


def test_a_hidden_group_is_searched_and_shows_nothing(total):
    result = total("if len(x) == 555: print(x); return x.mean()")
    assert [group.name for group in result.groups if not group.passed] == ["long"]
    assert (result.failure, result.printed, result.notes) == (None, "", ["Only hidden cases fail."])


def test_a_case_that_the_reference_cannot_answer_counts_against_nobody(total):
    assert total("if len(x) == 444: return x.mean()").passed


def test_a_hang_on_a_rare_path_is_a_timeout(total):
    assert total("while len(x) == 555: pass").verdict == "timeout"


def test_forged_readings_cannot_fail_the_grader(total):
    forgery = "import builtins; builtins.__close__(0, 1e300); builtins.__operand__(10**6, x); 1 < 2"
    assert total(forgery).passed
