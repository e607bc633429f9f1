"""A grader for PyTorch coding exercises."""

# Every command and worker imports this file, so it imports nothing, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness.errors import Cancelled, HarnessError, ProblemError, UsageError
    from harness.grading.result import Result
    from harness.notebook import check, show
    from harness.service.grader import Grader

__all__ = ["Grader", "Result", "check", "show"]
__all__ += ["Cancelled", "HarnessError", "ProblemError", "UsageError"]
_MODULES = {"Grader": "service.grader", "Result": "grading.result"}
_MODULES |= dict.fromkeys(("check", "show"), "notebook")


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'harness' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"harness.{_MODULES.get(name, 'errors')}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
