"""Puts a failure into words and numbers."""

import ast
import math
import re
import textwrap
from contextlib import suppress
from importlib.util import decode_source

import numpy as np

from harness.cases.script import script
from harness.cases.values import Numbers, to_python
from harness.feedback.counterexample import Counterexample
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.grading.compare import relative_errors
from harness.grading.comparison import Elements
from harness.grading.result import Failure, Mismatch, OtherFailure, TracebackLine
from harness.internals.cpython import parse_expression, parse_python
from harness.protocol.conditions import Site
from harness.protocol.messages import MAIN_FILE, Frame, RunError
from harness.submission.model import Submission

COLUMNS = 6
GRID = (24, 48)
WEIGHTING = (
    "It is the gradient of `(result * w).sum()`. `gradients` draws each element of `w` from "
    "±[0.5, 1.5], and takes 1 for a 0-d result."
)
PAIR_ADVICE = "That is a pair of tensors. Take its `.values`, or its `.indices`."
ADVICE = {
    "RecursionError": "This is endless recursion: the lines above keep calling each other, or "
    "themselves.",
    "ModuleNotFoundError": "Remove that import, or install the package. If the module is your "
    "own, put it beside your file, or grade the whole folder.",
    "EOFError": "Nobody can answer input() during grading. Remove it, or move it under "
    '`if __name__ == "__main__":`.',
    "SystemExit": "sys.exit() ends grading. Remove it, or move it under "
    '`if __name__ == "__main__":`.',
    "PermissionError": "A submission runs confined: it has no network, starts no processes unless "
    "the page allows some, and "
    "uses only files that it makes itself.",
    "FileNotFoundError": "A submission runs in a folder of its own. That holds the modules that "
    "it imports, the problem's data and, if a whole folder is graded, small files that it names.",
}


def describe_error(run_error: RunError, submission: Submission) -> Failure:
    if run_error.kind != "raised":
        message = f"Your code {run_error.message}."
    else:
        name = next(iter(run_error.types), "Error")
        parts = [": ".join(filter(None, [name, run_error.message])), ADVICE.get(name)]
        parts.append(PAIR_ADVICE if "'torch.return_types." in run_error.message else None)
        message = "\n".join(filter(None, parts))
    return Failure(message, traceback=[quote_frame(f, submission) for f in run_error.frames])


def describe_syntax_error(submission: Submission) -> Failure:
    """Why a script does not parse, when it names no problem whose worker could say."""
    try:
        parse_python(submission.script or b"", MAIN_FILE)
    except SyntaxError as error:
        frames = [Frame(MAIN_FILE, error.lineno, "<module>")] if error.lineno else []
        run_error = RunError("raised", error.msg, [type(error).__name__], frames)
        return describe_error(run_error, submission)
    except (ValueError, RecursionError, MemoryError) as error:
        return Failure(f"Python cannot read it: {error or 'it is nested too deeply'}.")
    return Failure("Python cannot read it.")


def describe_case(found: Counterexample, runner: CaseRunner) -> Failure:
    comparison, case, load = found.result.comparison, found.result.bank_case.case, runner.load
    cases = [*(bank_case.case for bank_case in found.earlier), case]
    call = script(cases, comparison.step, runner.device.value)
    call = re.sub(rf"\b{load.entries[0]}\(", f"{load.defined_as}(", call)
    step = case.steps[min(comparison.step or 0, len(case.steps) - 1)]
    traceback = []
    if error := comparison.run_error:
        described = describe_error(error, load.submission)
        message, traceback = described.message, described.traceback
        if comparison.kind == "exception":
            message = f"This {comparison.text}, not {message}"
        elif error.missing:
            message = f"{error.missing}, which the page asks for."
        elif error.kind == "raised" and not error.frames:
            message = f"The call's last step raises this, outside your own lines: {message}"
        elif error.kind == "timeout":
            message += f" The page allows {runner.limits.seconds:g} s for each case."
    elif comparison.kind == "check":
        message = make_sentence(comparison.text)
    elif comparison.kind in ("exception", "changed"):
        message = f"This {comparison.text}."
    elif step.code.startswith("load_weights("):
        message = _describe_weights(found.result, step.code)
    else:
        message = f"{_name_subject(step.role, step.code, comparison.path)} {comparison.text}."
        if step.role == "gradients" and comparison.kind == "values":
            message += f"\n{WEIGHTING}"
    elements = comparison.elements if comparison.kind == "values" else None
    mismatch = _make_mismatch(elements) if elements else None
    return Failure(message, call, len(found.earlier), mismatch, traceback)


def summarise(failure: Failure, group: str, mistake: str | None) -> OtherFailure:
    message = textwrap.shorten(failure.message.replace(WEIGHTING, ""), 200, placeholder=" …")
    return OtherFailure(group, message, mistake, next(reversed(failure.traceback), None))


def _describe_weights(failed: CaseResult, code: str) -> str:
    """For a `load_weights` step, whose result is the shapes of each of its arguments' weights."""
    step = failed.comparison.step or 0
    want = failed.bank_case.expected.wants[step]
    call = parse_expression(code)
    holders = [ast.unparse(each) for each in call.args] if isinstance(call, ast.Call) else []
    # What a worker sends may be anything.
    with suppress(LookupError, SyntaxError, TypeError, ValueError):
        wanted = to_python(want.form if want else None)
        found = to_python(failed.outcome.values[step])
        for holder, shapes, own in zip(holders, wanted, found, strict=True):
            if own != shapes:
                name = f"`{holder.removeprefix('model.')}`"
                if own == [shape for shape in shapes if len(shape) > 1]:
                    return f"{name} has no bias, which the page asks for."
                return f"{name} holds weights of shapes {own!s:.400}; they should be {shapes}."
    return f"The list of your weights' shapes {failed.comparison.text}."


def make_sentence(objection: str) -> str:
    return f"{objection[0].upper()}{objection[1:].rstrip('.')}."


def _name_subject(role: str, code: str, path: str) -> str:
    if role == "gradients" and path:
        name, _, rest = path[2:].partition("']")
        return f"The gradient of `{name}`{rest and f' (parameter {rest})'}"
    statement = parse_python(code).body[0]
    if not isinstance(statement, ast.Expr):  # a loop, whose path reads ['code, time 2'][0]
        found = re.fullmatch(r"\[.(.*), time (\d+).\](.*)", path, re.DOTALL)
        return f"The {_ordinal(int(found[2]))} `{found[1]}`{found[3]}" if found else "The result"
    if not isinstance(statement.value, ast.Call):
        return f"`{code}`" if not path else f"Item {path} of `{code}`"
    return f"Item {path} of the result" if path else "The result"


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def describe_rare_path(site: Site | None, submission: Submission) -> str:
    """For a failure that only an aimed case shows. `site` is the condition that it turned."""
    text = "It passes all the usual cases. This call was chosen to try a rare path of your code"
    if not site:
        return f"{text}."
    line = quote_frame(Frame(site.file, site.line, ""), submission)
    place = (
        f"line {line.line}" if line.file == submission.main else f"{line.file}, line {line.line}"
    )
    return f"{text}, at {place}: `{line.text}`" if line.text else f"{text}, at line {line.line}."


def quote_frame(frame: Frame, submission: Submission) -> TracebackLine:
    text, file = "", frame.file.replace("\\", "/")
    file = submission.main if file.endswith(MAIN_FILE) else file
    with suppress(SyntaxError, ValueError, LookupError):  # the source may not decode
        if file.startswith("<cell "):
            file, source = file[1:-1], submission.cells[int(file[6:-1])]
        else:
            source = decode_source(submission.files[file])
        text = source.split("\n")[frame.line - 1].strip()[:200]
    return TracebackLine(file, frame.line, frame.function, text)


def _make_mismatch(elements: Elements) -> Mismatch:
    got, target, allowance = elements
    share = relative_errors(got, target, np.maximum(allowance, 1e-37))
    index = [int(i) for i in np.unravel_index(share.argmax(), share.shape)]
    at = tuple(index)
    yours, wanted, allowed = (float(numbers[at]) for numbers in elements)
    row, column = [0, 0, *index][-2:]
    got, target = np.atleast_2d(got[at[:-2]], target[at[:-2]])
    near = _window(column, got.shape[1], COLUMNS)
    rows, columns = _window(row, got.shape[0], GRID[0]), _window(column, got.shape[1], GRID[1])
    digits = next((d for d in range(6, 17) if f"{yours:.{d}g}" != f"{wanted:.{d}g}"), 17)
    return Mismatch(
        index,
        f"{abs(yours - wanted):.2g}",
        f"{allowed:.1g}" if allowed > 1e-36 else "0",
        list(range(near.start, near.stop)),
        [f"{number + 0.0:.{digits}g}" for number in target[row, near].tolist()],
        [f"{number + 0.0:.{digits}g}" for number in got[row, near].tolist()],
        (rows.start, columns.start),
        _grid(target[rows, columns]),
        _grid(got[rows, columns]),
    )


def _window(at: int, length: int, width: int) -> slice:
    start = max(0, min(at - width // 2, length - width))
    return slice(start, min(start + width, length))


def _grid(numbers: Numbers) -> list[list[float | None]]:
    return [
        [float(f"{x:.8g}") if math.isfinite(x) else None for x in row] for row in numbers.tolist()
    ]
