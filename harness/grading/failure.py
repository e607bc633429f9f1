"""Puts a failure into words and numbers."""

import ast
import math
import re
from contextlib import suppress
from importlib.util import decode_source

import numpy as np

from harness.cases.script import script
from harness.cases.values import Numbers
from harness.grading.counterexample import Counterexample
from harness.grading.result import Failure, Line, Mismatch
from harness.judge.compare import shares
from harness.judge.mark import Mark
from harness.runner.messages import MAIN_FILE, Frame, Load, Submission, Trouble

COLUMNS = 6
GRID = (24, 48)
ADVICE = {
    "ModuleNotFoundError": "Remove that import, install the package, or put the module beside "
    "your file.",
    "EOFError": "Nobody can answer input() during grading. Remove it, or move it under "
    '`if __name__ == "__main__":`.',
    "SystemExit": "sys.exit() ends grading. Remove it, or move it under "
    '`if __name__ == "__main__":`.',
    "PermissionError": "A submission runs confined: it has no network, starts no processes, and "
    "uses only files that it makes itself.",
    "FileNotFoundError": "A submission runs in an empty folder, with only the modules that it "
    "imports.",
}


def of_trouble(trouble: Trouble, submission: Submission) -> Failure:
    if trouble.kind != "raised":
        message = f"Your code {trouble.message}."
    else:
        name = next(iter(trouble.types), "Error")
        parts = [": ".join(filter(None, [name, trouble.message])), ADVICE.get(name)]
        message = "\n".join(filter(None, parts))
    return Failure(message, traceback=_lines(trouble, submission))


def of_source(submission: Submission) -> Failure:
    """Why a script does not parse, when it names no problem whose worker could say."""
    try:
        compile(submission.source or b"", MAIN_FILE, "exec", ast.PyCF_ONLY_AST)
    except SyntaxError as error:
        frames = [Frame(MAIN_FILE, error.lineno, "<module>")] if error.lineno else []
        return of_trouble(Trouble("raised", error.msg, [type(error).__name__], frames), submission)
    except (ValueError, RecursionError, MemoryError) as error:
        return Failure(f"Python cannot read it: {error or 'it is nested too deeply'}.")
    return Failure("Python cannot read it.")


def of_case(found: Counterexample, load: Load, device: str) -> Failure:
    submission = load.submission
    mark, case = found.marked.mark, found.marked.entry.case
    cases = [*(entry.case for entry in found.earlier), case]
    call = re.sub(rf"\b{load.entry}\(", f"{load.defined_as}(", script(cases, mark.step, device))
    if mark.kind == "trouble" and mark.trouble:
        base = of_trouble(mark.trouble, submission)
    elif mark.kind == "exception" and mark.trouble:
        base = of_trouble(mark.trouble, submission)
        base = Failure(f"This {mark.text}, not {base.message}", traceback=base.traceback)
    elif mark.kind == "check":
        base = Failure(sentence(mark.text))
    elif mark.kind in ("exception", "changed"):
        base = Failure(f"This {mark.text}.")
    else:
        step = case.steps[mark.step or 0]
        base = Failure(f"{_subject(step.role, step.code, mark.path)} {mark.text}.")
    mismatch = _mismatch(mark) if mark.kind == "values" else None
    return Failure(base.message, call, len(found.earlier), mismatch, base.traceback)


def sentence(objection: str) -> str:
    return f"{objection[0].upper()}{objection[1:].rstrip('.')}."


def _subject(role: str, code: str, path: str) -> str:
    if role == "gradients" and path:
        name, _, rest = path[2:].partition("']")
        return f"The gradient of `{name}`{rest and f' (parameter {rest})'}"
    if code.startswith("load_weights("):
        return "The list of your weights' shapes" + (f", at {path}," if path else "")
    statement = ast.parse(code).body[0]
    if not isinstance(statement, ast.Expr):  # a loop, whose path reads ['code, time 2'][0]
        found = re.fullmatch(r"\[.(.*), time (\d+).\](.*)", path, re.DOTALL)
        return f"The {_ordinal(int(found[2]))} `{found[1]}`{found[3]}" if found else "The result"
    if not isinstance(statement.value, ast.Call):
        return f"`{code}`" if not path else f"Item {path} of `{code}`"
    return f"Item {path} of the result" if path else "The result"


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _lines(trouble: Trouble, submission: Submission) -> list[Line]:
    lines = []
    for frame in trouble.frames:
        file, text = frame.file, ""
        main = file.endswith(MAIN_FILE)
        with suppress(SyntaxError, ValueError, LookupError):  # the source may not decode
            if file.startswith("<cell "):
                file, source = file[1:-1], submission.cells[int(file[6:-1])]
            else:
                content = submission.source if main else submission.neighbours[file]
                source = decode_source(content or b"")
            text = source.split("\n")[frame.line - 1].strip()[:200]
        lines.append(Line(submission.name if main else file, frame.line, frame.function, text))
    return lines


def _mismatch(mark: Mark) -> Mismatch | None:
    if mark.got is None or mark.centre is None or mark.slack is None:
        return None
    share = shares(mark.got, mark.centre, np.maximum(mark.slack, 1e-37))
    index = [int(i) for i in np.unravel_index(share.argmax(), share.shape)]
    at = tuple(index)
    yours, wanted, allowed = float(mark.got[at]), float(mark.centre[at]), float(mark.slack[at])
    row, column = [0, 0, *index][-2:]
    got, centre = (np.atleast_2d(numbers[at[:-2]]) for numbers in (mark.got, mark.centre))
    near = _window(column, got.shape[1], COLUMNS)
    rows, columns = _window(row, got.shape[0], GRID[0]), _window(column, got.shape[1], GRID[1])
    digits = next((d for d in range(6, 17) if f"{yours:.{d}g}" != f"{wanted:.{d}g}"), 17)
    return Mismatch(
        index,
        f"{abs(yours - wanted):.2g}",
        f"{allowed:.1g}" if allowed > 1e-36 else "0",
        list(range(near.start, near.stop)),
        [f"{number + 0.0:.{digits}g}" for number in centre[row, near].tolist()],
        [f"{number + 0.0:.{digits}g}" for number in got[row, near].tolist()],
        (rows.start, columns.start),
        _grid(centre[rows, columns]),
        _grid(got[rows, columns]),
    )


def _window(at: int, length: int, width: int) -> slice:
    start = max(0, min(at - width // 2, length - width))
    return slice(start, min(start + width, length))


def _grid(numbers: Numbers) -> list[list[float | None]]:
    return [
        [float(f"{x:.8g}") if math.isfinite(x) else None for x in row] for row in numbers.tolist()
    ]
