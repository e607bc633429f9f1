"""Well-known figures for the ladder on base 10000, computed by the solutions that learners see."""

import pytest
import torch

from harness.catalogue import Catalogue
from harness.spec.reference import extract_solution

BASE = 10000
STEPS = torch.arange(1000)


def solution(name):
    problem, scope = Catalogue().load(name), {}
    exec(extract_solution(problem), scope)
    return scope[problem.entry]


@pytest.fixture(scope="module")
def ladder():
    return solution("frequency-ladder")


@pytest.fixture(scope="module")
def embed():
    return solution("timestep-embedding")


@pytest.fixture(scope="module")
def rank():
    return solution("effective-rank")


def rounded(values, decimals):
    return [round(float(value), decimals) for value in values]


def test_the_ladder_of_width_128(ladder):
    omega, period = ladder(128, BASE)
    assert rounded(omega[1:] / omega[:-1], 3) == [0.866] * 63
    assert f"{omega[63]:.2e}" == "1.15e-04"
    assert round(float(period[0]), 3) == 6.283
    assert round(float(period[-1])) == 54410


def test_degrees_turned_in_one_step(ladder):
    degrees = ladder(128, BASE)[0].rad2deg()
    assert rounded(degrees[[0, 16, 32]], 4) == [57.2958, 5.7296, 0.5730]
    assert round(float(degrees[63]), 6) == 0.006616


def test_a_larger_base_slows_the_middle_rung(ladder):
    phases = [100 * ladder(128, base)[0][32] for base in (1000, 10000, 100000)]
    assert rounded(phases, 2) == [3.16, 1.00, 0.32]


def test_doubling_the_width_puts_new_rungs_between_the_old(ladder):
    omega, period = ladder(256, BASE)
    torch.testing.assert_close(omega[::2], ladder(128, BASE)[0], atol=0, rtol=1e-6)
    assert round(float(period[-1])) == 58470


def test_every_embedding_has_one_length(embed):
    assert rounded(embed(STEPS, 256, BASE).norm(dim=1), 2) == [11.31] * 1000


def test_neighbouring_steps(embed):
    zero, one = embed(STEPS[:2], 256, BASE)
    assert round(float((one - zero).norm()), 4) == 2.6712
    similarity = solution("embedding-similarity")(torch.zeros(1), torch.ones(1), 256, BASE)
    assert rounded([torch.cosine_similarity(zero, one, dim=0), similarity], 4) == [0.9721] * 2


def test_the_farthest_step_is_not_the_last(embed):
    table = embed(STEPS, 256, BASE)
    distance, step = (table - table[0]).norm(dim=1).max(dim=0)
    assert (int(step), round(float(distance), 2)) == (970, 15.10)


@pytest.mark.parametrize(("dim", "directions"), [(128, 57), (256, 93), (512, 147)])
def test_effective_rank_of_1000_steps(embed, rank, dim, directions):
    assert rank(embed(STEPS, dim, BASE), 0.99) == directions


def test_unscaled_times_fill_one_direction(rank):
    table = solution("continuous-timestep-embedding")(torch.linspace(0, 1, 1000), 256)
    assert rank(table, 0.99) == 1
