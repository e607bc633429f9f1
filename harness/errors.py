"""Faults that are not the learner's. None of them ever becomes a score."""


class HarnessError(Exception):
    """The harness itself, or the system under it, failed."""

    exit_status = 3


class UsageError(HarnessError):
    """The call was wrong: an unknown problem, a missing file, an absent device."""

    exit_status = 2

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the harness's own frames."""
        return [f"UsageError: {self}"]


class ProblemError(HarnessError):
    """A problem's spec or reference is faulty."""

    exit_status = 2


class Cancelled(HarnessError):
    """The caller stopped a grade before it had a result."""


class TryAgain(HarnessError):
    """Nobody's fault, and its cause has been dealt with."""
