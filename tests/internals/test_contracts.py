"""What the harness takes for granted of Hypothesis, torch and CPython."""

import ast
import gc
import inspect
import logging
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from common import ROOT
from hypothesis import strategies as st
from torch.overrides import TorchFunctionMode

from harness.internals import cpython, hypothesis
from harness.internals import torch as private
from harness.worker.tracebacks import to_run_error


def test_no_private_name_is_used_elsewhere():
    pattern = re.compile(
        r"\b(torch|sys|importlib)\._[a-zA-Z]|hypothesis\.(internal|control)|\.co_code"
    )
    files = [p for p in (ROOT / "harness").rglob("*.py") if "internals" not in p.parts]
    assert [str(file) for file in files if pattern.search(file.read_text())] == []


def test_hypothesis_shrinks_a_stored_sequence():
    assert hypothesis.shrink([70, 5, 9], lambda pick: pick(99) + 0 * (pick(9) + pick(9)) > 12) == (
        13,
        0,
        0,
    )


def test_shrinking_stops_when_told():
    answers = iter([True, None])
    assert hypothesis.shrink([7], lambda pick: pick(9) >= 0 and next(answers)) == (7,)


def test_a_hypothesis_that_cannot_shrink_costs_no_verdict(monkeypatch, caplog):
    monkeypatch.delattr("hypothesis.internal.conjecture.engine.ConjectureRunner")
    with caplog.at_level(logging.WARNING, "harness"):
        assert hypothesis.shrink([7], lambda pick: True) == (7,)
    assert "cannot shrink" in caplog.text


def test_a_seed_fixes_a_strategys_values_and_borrows_no_constant():
    from hypothesis.internal.conjecture.providers import HypothesisProvider

    assert hasattr(HypothesisProvider, "_maybe_draw_constant")
    first, again, other = (hypothesis.draw_values(st.integers(), seed, 9) for seed in (1, 1, 2))
    assert first == again != other
    assert hypothesis.draw_values(st.just(1).filter(lambda n: n > 1), 0, 3) == []


def test_torch_has_the_files_and_names_that_bans_rely_on():
    assert all(map(os.path.exists, private.list_forwarding_files()))
    assert hasattr(private.list_private_namespaces()["torch._C._nn"], "gelu")
    assert (private.is_operator(torch.ops.aten.add), private.is_operator(torch.add)) == (
        True,
        False,
    )


def test_a_view_is_traced_to_its_base():
    base = torch.ones(4)
    assert private.find_base(base[1:][1:]) is base is private.find_base(base)


def test_modes_and_hooks_can_be_bypassed_and_undone():
    class Refusing(TorchFunctionMode):
        def __torch_function__(self, *_):
            raise AssertionError

    with private.restoring_modes_and_hooks():
        torch.set_default_device("meta")
        torch.nn.modules.module.register_module_forward_hook(lambda *_: 0)
        Refusing().__enter__()
        with private.without_overrides():
            torch.ones(1)
    assert torch.nn.Identity()(torch.ones(1)).item() == 1


def test_torchs_messages_are_recognised():
    for code, kind, needs_values in (
        (lambda: torch.empty(2**60), "memory", False),
        (lambda: torch.ones(1, device="meta").item(), "raised", True),
        (lambda: torch.ones(1, device="meta").tolist(), "raised", True),
    ):
        with pytest.raises(RuntimeError) as caught:
            code()
        error = to_run_error(caught.value)
        assert (error.kind, error.needs_values) == (kind, needs_values)


def test_in_a_fresh_process_imports_are_seen_and_determinism_spares_the_compiler():
    script = """
import importlib, sys, torch
from harness.internals import cpython, torch as private
private.set_deterministic(True, warn_only=True)
assert torch.empty(3).isnan().all() and not set(private.COMPILER_MODULES) & set(sys.modules)
seen = []
cpython.wrap_imports(lambda name, load: seen.append(name) or load())
import colorsys, torch
importlib.import_module("sched")
assert seen == ["colorsys", "sched"], seen
torch.optim.SGD([torch.ones(1)], 0.1).step()
assert set(private.COMPILER_MODULES) <= set(seen)
assert private.remove_compilers(torch.compile(colorsys.rgb_to_hls)) is colorsys.rgb_to_hls
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_optimisers_take_the_same_steps_without_the_compiler():
    script = """
import sys, torch
from harness.internals import optim, torch as private
def train(kind):
    weight = torch.tensor([[1.0, -2.0], [0.5, 3.0]], requires_grad=True)
    optimiser = kind([weight], lr=0.1)
    def closure():
        optimiser.zero_grad()
        (loss := weight.pow(4).sum()).backward()
        return loss
    for _ in range(3):
        optimiser.step(closure)
        optimiser.load_state_dict(optimiser.state_dict())
    assert torch.is_grad_enabled()
    return weight.tolist()
kinds = [getattr(torch.optim, name) for name in ("SGD", "Adam", "AdamW", "RMSprop", "LBFGS")]
before = {kind: dict(vars(kind)) for kind in (*kinds, torch.optim.Optimizer)}
optim.unwrap_optimisers()
unwrapped = list(map(train, kinds))
assert not set(private.COMPILER_MODULES) & set(sys.modules)
for kind, members in before.items():
    for name, member in members.items():
        if vars(kind)[name] is not member:
            setattr(kind, name, member)
assert list(map(train, kinds)) == unwrapped and "torch._dynamo" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_module_knows_when_it_is_being_imported(tmp_path, monkeypatch):
    (tmp_path / "curious.py").write_text(
        "import sys\nfrom harness.internals import cpython\n"
        "DURING = cpython.is_being_imported(sys.modules[__name__])\n"
        "CALLER = cpython.is_import_machinery(cpython.get_frame(1).f_code)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    module = __import__("curious")
    assert (module.DURING, module.CALLER, cpython.is_being_imported(module)) == (True, True, False)


def test_a_call_is_told_from_an_operator():
    class Spy:
        def __matmul__(self, _):
            caller = cpython.get_frame(1)
            return cpython.name_instruction(caller.f_code, caller.f_lasti)

    assert ("CALL" in Spy().__matmul__(0), "CALL" in Spy() @ 0) == (True, False)


def test_registered_source_can_be_inspected():
    cpython.register_source("<made up>", source := "def f():\n    pass\n")
    exec(compile(source, "<made up>", "exec"), scope := {"__name__": __name__})
    assert inspect.getsource(scope["f"]) == source


def test_threads_can_parse_while_the_collector_switches_between_them():
    def switch(*_):
        time.sleep(0)

    source = "x = [" + "[[1 + (2 * 3)]], " * 2000 + "]"
    gc.callbacks.append(switch)
    try:
        with ThreadPoolExecutor(4) as pool:
            trees = list(pool.map(cpython.parse_python, [source] * 8))
    finally:
        gc.callbacks.remove(switch)
    assert len(set(map(ast.dump, trees))) == 1


def test_only_the_memory_of_arrays_is_traced():
    import tracemalloc

    import numpy as np

    from harness.internals.cpython import tracing_array_memory

    with tracing_array_memory():
        objects, array = [str(number) for number in range(999)], np.ones(1000)
        assert tracemalloc.get_traced_memory()[0] == array.nbytes
    assert objects
    assert not tracemalloc.is_tracing()


def test_dispatch_shows_what_a_composite_operation_does_and_which_parts_are_views():
    import torch

    from harness.internals.torch import count_nonzeros, watch_dispatch

    x, seen = torch.ones(2, 3), []
    with torch.inference_mode(), watch_dispatch(lambda *call: seen.append(call[:2])):
        x.T.reshape(-1)
    assert [name for name, is_view in seen if not is_view] == ["clone"]
    assert count_nonzeros(torch.eye(3).to_sparse()) == 3
