"""What every problem's page says of its inputs and examples is true, and fit for a learner."""

import re
from collections import Counter

import numpy as np
import pytest

from harness.cases.examples import find_unaccepted
from harness.cases.sampling import Sampler
from harness.cases.values import Array, List, Tuple
from harness.catalogue import Catalogue
from harness.report import statement
from harness.report.page import build_page
from harness.report.values import format_value
from harness.spec.domains import NUMPY_FUNCTIONS, get_domains

IDS = [summary.id for summary in Catalogue().survey.problems]
ARRAY_CODE = re.compile(rf"\.\w+\(|\.size\b|\b({'|'.join(NUMPY_FUNCTIONS)})\(")


@pytest.fixture
def page_of(service):
    return lambda name: build_page(service.catalogue.load(name), service)


@pytest.mark.parametrize("name", IDS)
def test_the_inputs_are_true_of_every_case_and_in_a_learners_words(service, page_of, name):
    problem, page = service.catalogue.load(name), page_of(name)
    spec, rows = problem.spec, {row.name: row for row in page.arguments + page.sizes}
    for drawn in Sampler(problem, 7, service.load(name).oracle.draw).draw_missing(Counter()):
        group = spec.groups[drawn.group]
        if group.inputs and not (group.raises or group.hidden):
            for stray in find_unaccepted(spec, group, drawn.case.inputs) & rows.keys():
                assert not rows[stray].range or f"“{drawn.group}”" in rows[stray].range

    unlisted = get_domains(spec).keys() - rows.keys()
    for row in rows.values():
        assert row.range or row.about, row.name
        assert unlisted.isdisjoint(re.findall(r"\b[A-Z_]\w*|\w+_\w+|^\w+$", row.range)), row
    for rule in page.rules[: len(spec.constraints)]:
        assert not ARRAY_CODE.search(rule), "give this constraint a comment"
    for rule in (rule for rule in page.rules if rule.startswith("Inputs must be left")):
        assert rows.keys() >= set(re.findall(r"`(\w+)`", rule))
    assert not re.search(r"\\[a-z]{2}", statement.format_prose(spec.statement))
    assert not any(re.search(r"(?m)^\w+\n", example.call) for example in page.examples)


def test_a_page_explains_the_names_that_it_uses(page_of):
    graph, clusters = page_of("topological-order"), page_of("k-means")
    assert [row.name for row in graph.arguments] == ["root"] and "links" not in str(graph.rules)
    assert "After `found, labels = kmeans(...)`, `labels` has" in str(clusters.rules)
    assert "`forward(ctx, x, beta)`" in str(page_of("swish-function").rules)
    assert "Inputs must be left unchanged." in page_of("pca").rules
    assert "contiguous" not in str(page_of("idx-reader").rules)
    assert "with betas and alpha_bars" in [row.range for row in page_of("diffusion-step").arguments]


def test_a_wider_group_is_named_and_a_groups_own_size_is_not(page_of):
    assert "“starting values”, from 1 to 512" in page_of("linear").arguments[0].range
    assert page_of("lora").sizes == []
    assert page_of("gradient-clipping").arguments[0].range == ""


def test_examples_show_the_types_that_are_wanted(page_of):
    assert page_of("bpe").examples[0].output == "[('l', 'o'), ('lo', 'w'), ('low', '</w>')]"
    assert re.fullmatch(
        r"(?s)\(tensor\(.*\),\n tensor\(.*\)\)", page_of("rope-2d").examples[0].output
    )
    assert page_of("int8-quantization").examples[2].output.endswith("dtype=torch.int8)")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Tuple([1]), "(1,)"),
        (List([-0.0, 1e-15, 3e20, float("nan")]), "[0.0, 1e-15, 3e+20, nan]"),
        (Array.of(np.array(0.1), "float32"), "tensor(0.1)"),
        (Array.of(np.array([0.819306]), "bfloat16"), "tensor([0.820312], dtype=torch.bfloat16)"),
        (Array.of(np.zeros((0, 3)), "bool"), "tensor([], shape=(0, 3))"),
        (Array.of(np.arange(999), "int64"), "tensor([0, 1, 2, ..., 996, 997, 998], shape=(999,))"),
        (Array("float32", (2,), None, "meta"), "tensor(..., shape=(2,), device='meta')"),
    ],
)
def test_values_read_as_they_do_in_python(value, text):
    assert format_value(value) == text
