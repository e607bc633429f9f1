"""`timestep-conventions` describes a function of diffusers, so that function must pass it."""

import pytest


def test_diffusers_passes_timestep_conventions(grade):
    pytest.importorskip("diffusers")
    source = "from diffusers.models.embeddings import get_timestep_embedding\n"
    result = grade(source, "timestep-conventions")
    assert result.passed, result
