"""A problem's examples, as Python to paste and the result that it gives."""

import os
import re

from harness.cases.scratch import format_example
from harness.cases.script import script
from harness.cases.values import from_python
from harness.oracle.bank_builder import derive_written_cases
from harness.report.values import format_value
from harness.service.problem_grader import ProblemGrader

ROUNDING = 1e-12  # what the reference gives for sin(π), say, is shown as zero
UNSHOWN = re.compile(r"^\w+\n", re.MULTILINE)  # a bare name; only the last line's value is shown


def show_examples(grader: ProblemGrader) -> tuple[list[str], list[str]]:
    """Each example's call, and each one's output."""
    problem = grader.problem
    calls = [format_example(problem, index + 1) for index in range(len(problem.spec.examples))]
    is_stated = all(each.raises or each.output is not None for each in problem.spec.examples)
    if grader.is_packed:
        answered = [each for each in grader.bank.cases if each.group == "examples"]
    elif is_stated and not os.path.isfile(problem.reference_file):  # it is still to be written
        answered = []
    else:
        answered = derive_written_cases(problem, "examples", grader.oracle)
    results = {script([each.case]): each.shown for each in answered}
    outputs = []
    for call, example in zip(calls, problem.spec.examples, strict=True):
        if example.raises:
            outputs.append(f"raises {example.raises}")
        else:  # a pack lacks an example that a check judges, and has only its numbers
            want = results.get(call)
            value = want.to_value() if want else from_python(example.output)
            outputs.append(format_value(value, ROUNDING))
    return [UNSHOWN.sub("", call) for call in calls], outputs
