"""Work that may be copied."""

import random

import pytest
import yaml
from common import ROOT
from disguises import disguise
from flagship import PLAIN
from made_up_class import PROBLEMS, gradebook, scale_by, table, write

from harness.catalogue import Catalogue
from harness.classroom.answers import parse_part
from harness.classroom.similarity.findings import ProblemAnswers, rank_findings
from harness.classroom.similarity.fingerprints import take_fingerprint
from harness.grading.result import Result
from harness.report.starter import make_starter
from harness.spec.reference import extract_solution

CATALOGUE = Catalogue([])


def list_solutions(problem):
    written = yaml.safe_load((ROOT / f"benchmarks/solutions/{problem}.yaml").read_text("utf-8"))
    return [solution["code"] for solution in written]


def rank(classes):
    """Takes each student's source, by problem."""
    problems = [ProblemAnswers(name, CATALOGUE.load(name)) for name in classes]
    for problem in problems:
        for student, source in classes[problem.name].items():
            problem.add(student, [parse_part("hw.py", source)], Result(problem.name, "pass"), "")
    return rank_findings(problems)


def test_a_disguise_leaves_the_structure_as_it_was():
    dice = random.Random(0)
    for problem in ("mha", "adam", "conv2d", "rope-2d", "topk-sampling"):
        for source in list_solutions(problem):
            one, other = (
                take_fingerprint([parse_part("", s)]) for s in (source, disguise(source, dice))
            )
            for own, theirs in ((one.written, other.written), (one.computed, other.computed)):
                assert len(set(own) - set(theirs)) <= len(own) / 10


def list_features(body, view):
    source = "def f(x, y, m):\n    " + body.replace("\n", "\n    ")
    return set(getattr(take_fingerprint([parse_part("", source)]), view))


def compute(body):
    return list_features(body, "computed")


SPELLINGS = [
    ["x.shape[0]", "x.size(0)", "len(x)", "x.size()[0]", "x.shape[:2][0]"],
    ["x.shape[1]", "x.size(dim=1)"],
    ["x.transpose(1, 2).contiguous()", "x.permute(0, 2, 1, 3)", "x.mT", "torch.swapaxes(x, 2, 1)"],
    ["x.view(m, -1, y)", "x.reshape((m, -1, y))", "torch.reshape(x, [m, -1, y])"],
    ["x.view(m, 2, y)"],
    ["x.softmax(-1)", "F.softmax(x, dim=3)"],
    ["x.sum(1, keepdim=True)", "torch.sum(x, -1, True)"],
    ["x.unsqueeze(2)", "x[:, :, None]"],
    ["x.triu(1).bool()", "torch.triu(x, diagonal=1).to(torch.bool)", "x.triu(1) > 0"],
    ["torch.einsum('bqd, bkd -> bqk', x, y)", "torch.einsum('nic,njc->nij', x, y)"],
    ["torch.einsum('bqd,bkd->bkq', x, y)"],
    ["x @ y.mT"],
    ["x.fill_(-float('inf'))", "x.fill_(float('-inf'))", "x.fill_(-math.inf)"],
]


def test_the_spellings_of_a_step_are_alike_and_other_steps_are_not():
    forms = [[list_features(f"return {e}", "respelt") for e in alike] for alike in SPELLINGS]
    for alike, (first, *others) in zip(SPELLINGS, forms, strict=True):
        assert others == [first] * len(others), alike
    assert len({frozenset(first) for first, *_ in forms}) == len(forms)


REWRITES = [
    [
        "x @ y.transpose(-2, -1) / math.sqrt(x.shape[-1])",
        "torch.einsum('id,jd->ij', x, y) * y.size(1) ** -0.5",
        "torch.bmm(x, y.mT).div(len(x) ** 0.5)",
    ],
    ["y * (x - m) / torch.sqrt(x + 1)", "(-m + x) * (1 + x).rsqrt() * y"],
    [
        "x.masked_fill(~(y <= m), float('-inf'))",
        "torch.where(m >= y, x, -math.inf)",
        "x.masked_fill_(y.gt(m), -torch.inf)",
    ],
    ["x.max(1, keepdim=True).values", "torch.amax(x, dim=1, keepdim=True)", "x.max(1, True)[0]"],
    ["x.view(2, -1).unsqueeze(0).exp()", "x.exp().reshape(-1, 2)[None, :].contiguous()"],
    ["x.mul_(1 - m).add_(y, alpha=m)", "x.lerp(y, m)", "m * y + (1.0 - m) * x"],
    ["x[..., 0::2] ** 2", "x[..., ::2].square()"],
    [
        "torch.var_mean(x, 0, unbiased=False)[0] - x.mean(0)",
        "x.var(0, correction=0) - x.mean(dim=0)",
    ],
]


def test_other_ways_to_compute_the_same_have_one_canonical_form():
    forms = [[compute(f"return {each}") for each in alike] for alike in REWRITES]
    for alike, (first, *others) in zip(REWRITES, forms, strict=True):
        assert others == [first] * len(others), alike
    assert len({frozenset(first) for first, *_ in forms}) == len(forms)
    assert compute("return x - y.exp()") != compute("return y.exp() - x")
    assert list_features("x.sum(-1)", "written") != list_features("x.sum(-2)", "written")


@pytest.mark.parametrize(
    "body",
    [
        "def g(t, k=2):\n    return (t * k).exp()\nreturn g(x) + g(t=y)",
        "def g(t):\n    return (t * 2).exp()\na, b = map(g, (x, y))\nreturn a + b",
        "def g(a, b):\n    return 2 * a, 2 * b\np = g(x, y)\nreturn p[0].exp() + p[-1].exp()",
        "a, b = [(2 * t).exp() for t in (x, y)]\nreturn torch.add(*(a, b))",
        "x.mul_(2)\ny *= 2\nreturn x.exp() + y.exp()",
        "def g(t):\n    t.mul_(2).exp_()\ng(x)\ng(y)\nreturn x + y",
        "p = []\nfor t, k in zip((x, y), (2, 2)):\n    p.append(t * k)\n"
        "return p[0].exp() + p[1].exp()",
        "p = [x, y]\nfor i in range(2):\n    p[i] = (2 * p[i]).exp()\nreturn p[0] + p[1]",
        "p = [m, m]\nfor i, t in enumerate([x, y]):\n    p[i] = 2 * t\n"
        "return p[0].exp() + p[1].exp()",
        "p = {'a': x, 'b': y}\nfor k in p:\n    p[k] = 2 * p[k]\n"
        "return torch.add(*[t.exp() for t in p.values()])",
        "k = dict(other=2)\nreturn x.mul(**k).exp() + y.mul(**k).exp()",
        "from torch import exp as e\nk, *p = 2, x, y\nreturn e(k * p[0]) + e(k * p[1:][0])",
        "class A:\n    @property\n    def k(self):\n        return 2\n    def g(self):\n"
        "        return (self.k * x).exp() + (self.k * y).exp()",
    ],
)
def test_helpers_and_loops_are_read_as_if_written_out(body):
    assert compute("return (2 * x).exp() + (2 * y).exp()") <= compute(body)


def test_dead_code_is_left_out_but_not_what_a_flag_may_turn_on():
    plain = compute("return x.exp()")
    assert compute("n = y.tanh()\nk = n + 1\nreturn x.exp()") == plain
    assert compute("p = 0.0\nif p > 0:\n    x = x.tanh()\nreturn x.exp()") == plain
    assert compute("x -= y.tanh()") == compute("return x - y.tanh()")
    flagged = "on = False\nfor t in y:\n    if on:\n        x = x.tanh()\n    on = True\nreturn x"
    assert compute("return x.tanh()") <= compute(flagged)
    branches = "if m:\n    z = x.tanh()\nelse:\n    z = x.sin().cos()\nreturn z"
    assert compute("return x.tanh()") <= compute(branches)


def test_a_copy_that_is_rewritten_around_helpers_comes_first():
    original = """
def cross_entropy_loss(logits, targets):
    logits = logits - torch.max(logits)
    rows = torch.arange(targets.shape[0])
    picked = torch.exp(logits[rows, targets])
    total = torch.sum(torch.exp(logits[rows]), dim=-1) + 1e-30
    return torch.mean(-torch.log(picked / total))
"""
    copy = """
def chance(z, y):
    r = torch.arange(len(y))
    return z[r, y].exp() * (1e-30 + z[r].exp().sum(-1)).reciprocal()
def cross_entropy_loss(logits, targets):
    return chance(logits.sub(logits.amax()), targets).log().neg().mean()
"""
    sources = [original, copy, *list_solutions("cross-entropy")]
    first = rank({"cross-entropy": {str(n): source for n, source in enumerate(sources)}})[0]
    assert (first.one, first.other) == ("0", "1")
    assert "written otherwise" in first.reasons["cross-entropy"][0]


def test_a_ring_of_copiers_does_not_pass_for_a_natural_answer():
    dice, others = random.Random(0), list_solutions("adam")
    own = others.pop(2)
    sources = [*[own] * 5, *dice.choices(others, k=55)]
    found = rank({"adam": {str(n): disguise(source, dice) for n, source in enumerate(sources)}})
    strong = {name for each in found if each.is_strong for name in (each.one, each.other)}
    assert strong >= set("01234")


def test_planted_copies_come_first_though_many_share_each_answer_by_chance():
    """Each student has an answer of their own to one problem, and common ones to the rest."""
    dice, names = random.Random(0), ["mha", "gqa", "conv2d", "adam", "moe"]
    classes = {}
    for place, name in enumerate(names):
        natural = list_solutions(name)[-1]
        own = dict(enumerate(list_solutions(name)[:3], 3 * place))
        classes[name] = {str(n): own.get(n) or disguise(natural, dice) for n in range(15)}
    copied = dice.sample(range(15), 10)
    for answers in classes.values():
        answers |= {f"{n} copy": disguise(answers[str(n)], dice) for n in copied}
    first = rank(classes)[:12]
    assert sum(finding.other == f"{finding.one} copy" for finding in first) >= 9


@pytest.mark.parametrize("problem", ["relu", "softmax"])
def test_short_problems_raise_no_alarm(problem):
    dice, answers = random.Random(0), list_solutions(problem)[:3]
    sources = [*answers, *dice.choices(answers[:2], [10, 1], k=100)]
    sources += [extract_solution(CATALOGUE.load(problem))] * 2
    assert not [
        f for f in rank({problem: {str(n): s for n, s in enumerate(sources)}}) if f.is_strong
    ]


def test_a_large_class_with_a_few_dozen_natural_answers_lists_no_pair():
    dice = random.Random(0)
    styles = [disguise(source, dice) for source in list_solutions("layernorm") * 6]
    sources = {str(n): f"{dice.choice(styles).rstrip()}  # {n}" for n in range(1000)}
    assert not [f for f in rank({"layernorm": sources}) if f.other]


def test_neither_the_starter_nor_what_most_wrote_is_evidence():
    starter, (common, other, *_) = make_starter(CATALOGUE.load("mha")), list_solutions("mha")
    sources = [starter, starter, other, *[common] * 12]
    assert rank({"mha": {str(n): source for n, source in enumerate(sources)}}) == []


def test_the_reference_is_recognised_even_if_all_copy_it_or_one_disguises_it():
    solution = extract_solution(CATALOGUE.load("mha"))
    assert [f.source for f in rank({"mha": dict.fromkeys("abcdef", solution)})] == [
        "the reference"
    ] * 6
    sources = [disguise(solution, random.Random(0)), *list_solutions("mha")]
    found = rank({"mha": {str(n): source for n, source in enumerate(sources)}})
    assert [finding.one for finding in found if finding.source] == ["0"]


@pytest.mark.parametrize(
    "problem", ["cosine-lr", "lora", "vit-patch", "adam", "topk-sampling", "topological-order"]
)
def test_a_natural_answer_is_not_taken_for_the_reference(problem):
    """These were written from the page alone, and share most of its structure and names."""
    answers = dict(enumerate(list_solutions(problem)))
    answers["copy"] = extract_solution(CATALOGUE.load(problem))
    found = rank({problem: {str(who): source for who, source in answers.items()}})
    assert [finding.one for finding in found if finding.source] == ["copy"]


def test_odd_code_has_a_fingerprint_too():
    odd = [
        "x = " + "1 + " * 900 + "1",
        "def f(",
        "",
        "a = [" + "g(1)," * 9000 + "]",
        "\0",
        "x=0x" + "f" * 9000,
        "s = x\n" + "s = -(s + s)\n" * 1500,
        "s = x\n" + "s = (s, s)\n" * 1500 + "x[s]",
        "y = x ** 1e200\n" + "y = y ** 9e299 / 0\n" * 9 + "-0x" + "f" * 900,
        "a, *b, c = ()\n[*()][1]\ntorch.add(), x.max()['a'], torch.var_mean(x)[1.0], f(**a, **b)",
        "[1, 2][::0], [1][x:], zip(), torch.sum(), {**a}.items(), {0x" + "f" * 9000 + ": 1}",
    ]
    assert rank({"relu": {str(n): source for n, source in enumerate(odd)}}) == []


def test_a_batch_uses_what_grading_showed_and_changes_no_grade(harness, tmp_path):
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{ladder: 1, scaled: {{variants: true}}}}"
    write(tmp_path, {"hw.yaml": sheet, "course.secret": "a fixed secret, for tests"})
    ladders = list_solutions("timestep-embedding")
    odd = PLAIN.replace("return ", "return 0.013 * dim + ")
    work = {"1": odd, "2": disguise(odd, random.Random(0)), "3": ladders[0], "4": ladders[0]}
    work |= {"5": ladders[1], "6": ladders[2]}
    write(tmp_path / "class", {f"{n}.py": code + scale_by(5) for n, code in work.items()})
    done = harness("batch", "class", "--out", "out", "--assignment", "hw.yaml")
    assert done.returncode == 0, done.stderr
    found = {(r["student"], r["other student"]): r for r in table(tmp_path / "out/similar.csv")}
    assert "the same wrong values, which nobody else gives" in found["1", "2"]["why"]
    assert "ladder: the same text" in found["3", "4"]["why"]
    assert 'class="marked"' in (tmp_path / "out" / found["3", "4"]["page"]).read_text()
    rows = gradebook(tmp_path / "out")
    others = {n for n, row in rows.items() if row["scaled variant"] != "scaled@factor=5"}
    assert {one for one, other in found if other == "(another variant)"} == others != set()
    assert [rows[n]["ladder"] for n in "1234"] == ["0", "0", "1", "1"]
