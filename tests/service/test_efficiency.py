"""Efficiency groups: what earns them, what the feedback says, and that counts repeat."""

import subprocess
import sys

import pytest
from courses import open_course, write_course, write_tree

from harness.errors import ProblemError

HEAD = "import math, operator, numpy as np, torch, torch.nn.functional as F\n"
SIGNATURES = {
    "squared-distances": "squared_distances(a, b)",
    "knn-votes": "predict_labels(distances, labels, k)",
    "moving-average": "moving_average(x, window)",
    "segment-means": "segment_means(x, segments, K)",
}
FAST = "(a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T"
VOTES = "votes = labels[np.argsort(np.asarray(distances), axis=1)[:, :k]]; "
COUNTS = VOTES + "counts = np.eye(10, dtype=int)[votes].sum(1); "
LOOPS, MEMORY, ARITHMETIC = ["no loops"], ["memory"], ["arithmetic"]
DISTANCES = {
    "expanded": (f"return {FAST}", []),
    "in NumPy": (f"a, b = a.numpy(), b.numpy(); return torch.from_numpy({FAST})", []),
    "blocks of 512": (
        "return torch.cat([(p[:, None] - b).pow(2).sum(2) for p in a.split(512)])",
        [],
    ),
    "twelve chunks": (f"return torch.cat([{FAST} for a in a.chunk(12)])", []),
    "a long fixed loop": (f"[abs(a[0, 0]) for _ in range(300)]; return {FAST}", []),
    "a broadcast view": (f"a[:, None].expand(-1, len(b), -1); return {FAST}", []),
    "map": ("return torch.stack(list(map(lambda r: (r - b).pow(2).sum(1), a)))", LOOPS),
    "sum of rows": (f"sum(a); return {FAST}", LOOPS),
    "apply_": (f"a[:, 0].clone().apply_(math.exp if a.max() < 9 else abs); return {FAST}", LOOPS),
    "tolist": (f"return torch.tensor(({FAST}).tolist())", LOOPS + MEMORY),
    "expand and reshape": (f"a.expand(len(b), -1, -1).reshape(-1); return {FAST}", MEMORY),
    "einsum": (f"torch.einsum('nd,md,k->nm', a, b, b[0, :1]); return {FAST}", []),
    "einsum's temporary": (f"torch.einsum('nd,md,nm->d', a, b, a @ b.T); return {FAST}", MEMORY),
    "the same, inferring": (
        f"torch.inference_mode()(torch.einsum)('nd,md,nm->d', a, b, a @ b.T); return {FAST}",
        MEMORY,
    ),
    "pairwise_distance": ("return F.pairwise_distance(a[:, None], b, eps=0) ** 2", MEMORY),
    "vmap": ("return torch.vmap(lambda r: (r - b).pow(2).sum(1))(a)", MEMORY),
    "NumPy's temporary": (
        "return torch.tensor(np.linalg.norm(a.numpy()[:, None] - b.numpy(), axis=2)) ** 2",
        MEMORY,
    ),
}
STYLES = {f"distances: {name}": ("squared-distances", *each) for name, each in DISTANCES.items()}
STYLES |= {
    f"votes: {name}": ("knn-votes", *each)
    for name, each in {
        "one-hot": (COUNTS + "return counts.argmax(1)", []),
        "a plain array": (
            COUNTS + "assert type(counts) is np.ndarray; return counts.argmax(1)",
            [],
        ),
        "map": (COUNTS + "return np.array(list(map(np.argmax, counts)))", LOOPS),
        "Python's sum": (COUNTS + "sum(counts); return counts.argmax(1)", LOOPS),
        "vectorize": (COUNTS + "return np.vectorize(int)(counts.argmax(1))", LOOPS),
        "along an axis": (COUNTS + "return np.apply_along_axis(np.argmax, 1, counts)", LOOPS),
    }.items()
}
PREFIX = (
    "c = F.pad(x.double().cumsum(1), (1, 0)); out = (c[:, window:] - c[:, :-window]) / window; "
)
STYLES |= {
    f"average: {name}": ("moving-average", *each)
    for name, each in {
        "prefix sums": (PREFIX + "return out.float()", []),
        "convolution": (
            "return F.conv1d(x[:, None], torch.ones(1, 1, window) / window)[:, 0]",
            ARITHMETIC,
        ),
        "a product": ("return x.unfold(1, window, 1) @ torch.ones(window) / window", ARITHMETIC),
        "NumPy's convolve": (
            "return torch.tensor(np.array([np.convolve(r, np.ones(window, 'f') / window, 'valid') "
            "for r in x.numpy()]))",
            ARITHMETIC,
        ),
        "NumPy's windows": (
            "return torch.tensor(np.lib.stride_tricks.sliding_window_view(x.numpy(), window, 1)"
            ".mean(2))",
            ARITHMETIC,
        ),
    }.items()
}
STYLES["means: a sparse product"] = (
    "segment-means",
    "at = torch.stack([segments, torch.arange(len(x))]); "
    "s = torch.sparse_coo_tensor(at, torch.ones(len(x)), (K, len(x))); "
    "return torch.sparse.mm(s, x) / segments.bincount(minlength=K).clamp(min=1)[:, None]",
    [],
)
ROWS = """\
import torch
def squared_distances(a, b):
    out = torch.zeros(len(a), len(b))
    for i in range(len(a)):
        if i >= 0 and (a[i] == a[i]).all():
            out[i] = (
                (a[i] - b).clamp(-1e9, 1e9) ** 2
            ).sum(1)
    return out
"""


def answer(body, problem="squared-distances"):
    return f"{HEAD}def {SIGNATURES[problem]}:\n    {body}"


def list_failed(result):
    return [group.name for group in result.groups if not group.passed]


@pytest.mark.parametrize(("problem", "body", "lost"), STYLES.values(), ids=STYLES)
def test_each_style_loses_only_the_groups_that_it_should(grade, problem, body, lost):
    result = grade(answer(body, problem))
    assert (result.verdict, list_failed(result)) == ("inefficient" if lost else "pass", lost)
    assert not lost or result.failure.traceback[0].line == 3


def test_a_loop_is_named_with_its_line_and_its_size(grade):
    result = grade(ROWS)
    assert (result.verdict, result.score) == ("inefficient", pytest.approx(5 / 6, abs=1e-6))
    assert "line 4 runs N = 280 times. The reference makes 10 calls" in result.failure.message
    assert [line.text for line in result.failure.traceback] == ["for i in range(len(a)):"]
    assert (result.costs[0].group, result.costs[0].count) == ("no loops", 280)


def test_a_temporary_is_named_with_its_line_and_its_shape(grade):
    result = grade(answer("d = a[:, None] - b\n    return d.square_().sum(2)"))
    assert (result.verdict, result.score) == ("inefficient", pytest.approx(5 / 6, abs=1e-6))
    assert "line 3 forms an array of shape (N, M, D)" in result.failure.message
    assert result.costs[1].count == 4 * 2200 * 72 * (64 + 1)


def test_a_loop_in_another_file_is_found(service, tmp_path):
    helper = "def each(f, rows):\n    return [f(row) for row in rows]"
    body = "return torch.stack(tools.each(lambda r: (r - b).pow(2).sum(1), a))"
    write_tree(tmp_path, {"tools.py": helper, "main.py": f"import tools\n{answer(body)}"})
    places = [(e.file, e.line) for e in service.grade(tmp_path / "main.py").failure.traceback]
    assert places == [("main.py", 4), ("tools.py", 2)]


def test_nested_loops_are_stopped_even_if_they_catch_everything(grade):
    body = "try: return torch.tensor([[float((p - q).pow(2).sum()) for q in b] for p in a])\n"
    result = grade(answer(body + f"    except BaseException: return {FAST}"))
    assert (result.verdict, list_failed(result)) == ("inefficient", LOOPS + MEMORY)
    assert "is stopped there" in result.failure.message
    assert [cost.count for cost in result.costs] == [None, None]


@pytest.mark.parametrize("when", ["len(a) == 3", "len(a) == 2200"])
def test_only_a_right_answer_earns_them(grade, when):
    result = grade(answer(f"return {FAST} + 1e6 * ({when})"))
    assert result.verdict == "wrong-answer"
    assert set(list_failed(result)) >= {*LOOPS, *MEMORY}
    assert "The efficiency groups count only once the answer is right." in result.notes


def test_an_edge_costs_only_itself_and_is_shown_first(grade):
    body = "return torch.stack([x[segments == k].mean(0) for k in range(K)])"
    result = grade(answer(body, "segment-means"))
    assert (result.verdict, list_failed(result)) == (
        "wrong-answer",
        ["no loops", "an empty segment"],
    )
    assert "runs K = 200 times" in result.other_failures[-1].message


def test_counts_are_the_same_under_load_and_whatever_conditions_the_code_has(grade):
    body = f"out = {FAST}\n    %s\n    return out"
    # A hook on this condition would read its operands, and so make arrays of its own.
    idle, unhooked = (grade(answer(body % line)) for line in ("out > 0", "out.greater(0)"))
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            loaded = grade(answer(body % "out > 0"))
        finally:
            busy.kill()
    assert len(idle.costs) == 2
    assert idle.costs == loaded.costs == unhooked.costs


def test_a_problem_without_such_a_group_counts_nothing(service):
    problem = service.load("gated-mean")
    counted = {each.group for each in problem.bank.cases if each.case.is_counted}
    assert counted == {"long"}


TOTAL = """
    signature: total(x)
    sizes: {{N: {{min: 1, max: 9}}}}
    arguments: {{x: {{type: array, shape: [N, 3]}}}}
    groups:
      values:
      lean: {{with: {{N: {{min: {least}, max: 80}}}}, efficiency: {limit}, hidden: {hidden}}}
"""
SOLUTION = "def total(x): return (2 * x).sum(0)\n"
BY_ROWS = "def total(x):\n    return sum(2 * row for row in x)\n"


def write_total(folder, limit, least=20, hidden="false", more=""):
    spec = TOTAL.format(limit=limit, least=least, hidden=hidden)
    reference = f"from harness.author import right, slow\n{SOLUTION}{more}"
    return write_course(folder, {"problems/total.yaml": spec, "problems/total.py": reference})


@pytest.mark.parametrize(
    ("count", "words"), [("operations", "calls on arrays, the most at line 2"), ("lines", "lines")]
)
def test_a_factor_of_the_references_cost(tmp_path, count, words):
    with open_course(write_total(tmp_path, f"{{count: {count}, factor: 4}}")) as grader:
        assert grader.grade("def total(x):\n    y = x + x\n    return y.T.sum(1)").passed
        result = grader.grade(BY_ROWS)
    assert (result.verdict, result.score) == ("inefficient", 0.5)
    assert words in result.failure.message
    assert result.costs[0].limit == 4 * result.costs[0].reference


def test_the_growth_that_the_page_states_is_allowed(harness, tmp_path):
    with open_course(write_total(tmp_path, "{count: loops, growth: [N], like: N}")) as grader:
        assert grader.grade(BY_ROWS).passed
    page = harness("show", "total", cwd=tmp_path).stdout
    assert "`N` from 20 to 80" in page and "may grow no faster than `N`" in page


def test_an_efficiency_group_may_be_the_only_one(tmp_path):
    spec = write_total(tmp_path, "{count: loops, growth: [N]}") / "problems/total.yaml"
    spec.write_text(spec.read_text().replace("  values:\n", ""))
    with open_course(tmp_path) as grader:
        codes = (SOLUTION, BY_ROWS, "def total(x): return x.sum(0)")
        results = [(each.verdict, each.score) for each in map(grader.grade, codes)]
    assert results == [("pass", 1), ("inefficient", 0), ("wrong-answer", 0)]


def test_a_hidden_group_shows_no_count(tmp_path):
    with open_course(write_total(tmp_path, "{count: loops, growth: [N]}", hidden="true")) as grader:
        result = grader.grade(BY_ROWS)
    assert (result.verdict, result.failure, result.costs) == ("inefficient", None, [])


@pytest.mark.parametrize(
    ("limit", "least", "words"),
    [
        ("{count: loops}", 20, "give either `growth`"),
        ("{count: loops, growth: [x]}", 20, "`x` is not a size"),
        ("{count: loops, factor: 2, like: 1}", 20, "only with `growth`"),
        ("{count: loops, growth: [N], like: N * x}", 20, "`x` is not under `growth`"),
        ("{count: loops, growth: [N], like: N / 0}", 20, "it must give a number"),
        ("{count: time, factor: 2}", 20, "arithmetic"),
        ("{count: loops, growth: [N]}", 30, "at least 4 times its `min`"),
    ],
)
def test_a_limit_that_cannot_be_judged_is_the_problems_fault(tmp_path, limit, least, words):
    with (
        open_course(write_total(tmp_path, limit, least)) as grader,
        pytest.raises(ProblemError, match=words),
    ):
        grader.grade(SOLUTION, "total")


def test_validate_wants_slow_solutions_caught_and_right_ones_well_within(harness, tmp_path):
    more = "@right\ndef longer(x): return (x + x + 0 * x).sum(0)\n"
    more += '@slow("laen")\ndef quick(x): return (x + x).sum(0)\n'
    write_total(tmp_path, "{count: operations, factor: 2}", more=more)
    done = harness("validate", "--no-mutants")
    assert done.returncode == 1
    for words in (
        "`longer` is too near the limit of `lean`: operations 4 (reference 2, limit 4)",
        "`laen` is no group with a limit",
        "nothing shows what `lean` catches",
        "`quick` should be right, and too costly",
    ):
        assert words in done.stdout


def test_a_pack_holds_the_limits(harness, grade_json, tmp_path):
    course = write_total(tmp_path / "course", "{count: loops, growth: [N]}")
    assert harness("export", "--out", tmp_path / "pack", cwd=course).returncode == 0
    write_tree(tmp_path / "pack", {"slow.py": BY_ROWS, "quick.py": SOLUTION})
    _, (slow, quick) = grade_json("slow.py", "quick.py", "--time", cwd=tmp_path / "pack")
    assert (slow["verdict"], quick["verdict"]) == ("inefficient", "pass")
    assert slow["costs"] == [
        {"group": "lean", "measure": "loops", "count": 80, "reference": 1, "limit": 41}
        | {"sizes": {"N": 80}}
    ]
    assert quick["timing"]["not_timed"] == "A pack has no reference to time it against."
