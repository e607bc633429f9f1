"""Positional problems: code that lacks one unusual input fails that edge and nothing else."""

import pytest

from harness.spec.reference import extract_solution

ROPE_SLICES = "a, b = x[..., 0::2], x[..., 1::2]"
ROPE_VIEW = "a, b = (part.view(*x.shape[:-1], -1) for part in x.view(-1, 2).T)"
ROPE_PAIRS = "pairs = x.shape[-1] // 2"
LOOKUP = "(torch.arange(2049)[:, None] * omega)[positions]"
SIDES = "(grid_size, grid_size) if isinstance(grid_size, int) else grid_size"
SQUARE = "(grid_size, grid_size) if isinstance(grid_size, int) else (min(grid_size),) * 2"

# The problem, a piece of its solution, what replaces that piece, and the edge that then fails.
LACKS = [
    ("rope", ROPE_SLICES, ROPE_VIEW, "non-contiguous input"),
    ("rope", "_, S, D = q.shape", "_, S, D = q.shape; 1 / (D - 2)", "one pair"),
    ("rope-interleaved", ROPE_PAIRS, ROPE_PAIRS + "; 1 / (pairs - 1)", "width 2"),
    (
        "rope-interleaved",
        "x[..., 0::2], x[..., 1::2]",
        "x[:, 0::2], x[:, 1::2]",
        "batches and heads",
    ),
    ("rope-interleaved", "positions[:, None] * omega", LOOKUP, "fractional positions"),
    ("rope-partial", "channels[:rotary_dim]", "channels[: rotary_dim - width]", "the whole head"),
    ("rope-permute-weights", "rows[:, :, 0]", "rows[:, :, 0, :]", "bias"),
    (
        "rope-2d",
        "self.base = base",
        "self.base = base\n        whole = self.angles\n"
        "        self.angles = lambda h, w, at: whole(min(h, max_grid_size), w, at)",
        "beyond max_grid_size",
    ),
    ("sincos-1d", "torch.arange(embed_dim)", "torch.arange(embed_dim // 2 * 2)", "odd width"),
    ("sincos-2d", SIDES, SQUARE, "rectangular grid"),
    ("sincos-dispatch", SIDES, SQUARE, "rectangular grid"),
    ("continuous-timestep-embedding", "t.reshape(-1, 1)", "t[:, None]", "column of times"),
    ("continuous-timestep-embedding", "t.reshape(-1, 1)", "t.squeeze()[:, None]", "one time"),
    ("interpolate-pos-embed", "reshape(*batch, -1", "reshape(1, -1", "a table with two axes"),
    (
        "interpolate-pos-embed",
        "mode=mode)",
        "mode=mode, align_corners=False)",
        "nearest and area modes",
    ),
    (
        "period-interpolation",
        "torch.linspace(0, 1, count)",
        "(torch.arange(count) / (count - 1))",
        "one period",
    ),
    (
        "period-interpolation",
        "min_period <= max_period:",
        "min_period < max_period:",
        "equal periods",
    ),
]


@pytest.fixture
def grade_edited(service, grade):
    def run(problem, *edits):
        source = extract_solution(service.catalogue.load(problem))
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        return grade(source, problem)

    return run


@pytest.mark.parametrize(
    ("problem", "old", "new", "edge"), LACKS, ids=[f"{row[0]}: {row[3]}" for row in LACKS]
)
def test_a_lack_costs_its_edge_alone(grade_edited, problem, old, new, edge):
    result = grade_edited(problem, (old, new))
    assert {group.name for group in result.groups if not group.passed} == {edge}
    assert 0.6 <= result.score < 1


def test_a_rank_may_be_a_tensor(grade_edited):
    edit = ("int((shares < energy).sum())", "(shares < energy).sum()")
    assert grade_edited("effective-rank", edit).passed


@pytest.mark.parametrize(("kernel", "failing"), [(1, set()), (3, {"MLP"})])
def test_only_a_pointwise_convolution_stands_for_a_linear(grade_edited, kernel, failing):
    result = grade_edited(
        "sinusoidal-module-2d",
        ("nn.Linear(inputs, outputs)", f"nn.Conv2d(inputs, outputs, {kernel}, padding='same')"),
        ("width)).permute(2, 0, 1)", "width).permute(2, 0, 1))"),
    )
    assert {group.name for group in result.groups if not group.passed} == failing


def test_a_column_first_grid_is_named_as_a_convention(grade_edited):
    rows, columns = "rows.sin(), rows.cos()", "cols.sin(), cols.cos()"
    result = grade_edited("sincos-2d", (f"{rows}, {columns}", f"{columns}, {rows}"))
    assert not result.passed
    assert "MAE" in result.mistake
