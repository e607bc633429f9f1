"""A problem's reference file, read as text: nothing here runs it."""

import ast
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from msgspec import Struct

from harness.cache import cached
from harness.errors import ProblemError, UsageError
from harness.internals.cpython import parse_python
from harness.spec.problem import Problem


class Marks(Struct, frozen=True):
    right: list[str]
    mistakes: dict[str, str]  # name to the sentence for the learner
    checks: dict[str, list[str]]  # name to the inputs that it asks for
    first_line: int | None  # where the solution ends and the marked definitions start
    slow: dict[str, list[str]]  # name to the groups for which it costs too much
    formulas: list[str]


def reference_source(problem: Problem) -> str:
    """The file's text, with each parameter's constant (`BASE = 100`) set to the variant's."""
    if not problem.reference_file:
        raise UsageError(f"{problem.id} comes from a pack, which holds no solution")
    try:
        source = decode_source(Path(problem.reference_file).read_bytes())
    except OSError as error:
        text = f"cannot read its reference {problem.reference_file}: {error.strerror}"
        raise ProblemError(f"{problem.spec_file}: {text}") from None
    except (SyntaxError, UnicodeError) as error:
        raise ProblemError(f"{problem.reference_file}: {error}; save it as UTF-8") from None
    if not problem.variant:
        return source
    constants = {name.upper(): value for name, value in problem.variant.items()}
    lines = source.split("\n")
    for node in _parse(source, problem).body:
        match node:
            case ast.Assign(targets=[ast.Name(name)], value=value) if name in constants:
                if ast.unparse(value) != repr(constants[name]):
                    span = range(node.lineno - 1, node.end_lineno or node.lineno)
                    blanks = [""] * (len(span) - 1)
                    lines[span.start : span.stop] = [f"{name} = {constants[name]!r}", *blanks]
    return "\n".join(lines)


def read_marks(problem: Problem) -> Marks:
    right, mistakes, checks, slow, lines = [], {}, {}, {}, []
    formulas = []
    for node in _parse(reference_source(problem), problem).body:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            continue
        for mark in node.decorator_list:
            match mark:
                case ast.Name("right"):
                    right.append(node.name)
                case ast.Name("formula"):
                    formulas.append(node.name)
                case ast.Name("check") if isinstance(node, ast.FunctionDef):
                    checks[node.name] = [argument.arg for argument in node.args.args[1:]]
                case ast.Call(ast.Name("mistake"), [ast.Constant(str(sentence))], options):
                    if sentence := _for_variant(sentence, options, problem, mark.lineno):
                        mistakes[node.name] = sentence
                case ast.Name("mistake") | ast.Call(ast.Name("mistake")):
                    text = 'write the sentence in place: @mistake("...")'
                    raise ProblemError(f"{problem.reference_file}:{mark.lineno}: {text}")
                case ast.Call(ast.Name("slow"), [_, *_] as names) if all(map(_is_text, names)):
                    slow[node.name] = list(map(ast.literal_eval, names))
                case ast.Name("slow") | ast.Call(ast.Name("slow")):
                    text = 'write the names of its groups in place: @slow("...")'
                    raise ProblemError(f"{problem.reference_file}:{mark.lineno}: {text}")
                case _:
                    continue
            lines.append(node.decorator_list[0].lineno)
    return Marks(right, mistakes, checks, min(lines, default=None), slow, formulas)


def list_formulas(problem: Problem) -> list[str]:
    """The definitions that give a Triton problem's results with torch. Others have none."""
    if not problem.is_triton:
        return []
    if not (formulas := read_marks(problem).formulas):
        text = "add a function that gives the same results with torch, and mark it @formula"
        raise ProblemError(f"{problem.reference_file}: {text}")
    return formulas


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _for_variant(sentence: str, options: list[ast.keyword], problem: Problem, line: int) -> str:
    """A mistake's sentence, or nothing if it is no mistake in this variant."""
    for option in options:
        if option.arg == "unless" and isinstance(option.value, ast.Constant):
            sentence = f"{{% if not ({option.value.value!s}) %}}{sentence}{{% endif %}}"
    if not (problem.variant and "{" in sentence):
        return sentence

    def build() -> str:
        from harness.spec.variants import render

        faults: list[Any] = []
        text: str = render(sentence, problem.variant, faults)
        if faults:
            raise ProblemError(f"{problem.reference_file}:{line}: {faults[0][1]}")
        return text

    return cached("sentences", [sentence, problem.variant], str, build)  # Jinja is slow to import


def extract_solution(problem: Problem) -> str:
    """The part that learners are shown: everything above the first mark."""
    source = reference_source(problem)
    end = read_marks(problem).first_line
    lines = source.split("\n")[: end and end - 1]
    for node in reversed(_parse(source, problem).body):
        if isinstance(node, ast.ImportFrom) and node.module == "harness.author":
            blank = node.lineno > 1 and lines[node.lineno - 2 : node.lineno - 1] == [""]
            del lines[node.lineno - 1 - blank : node.end_lineno]
    return "\n".join(lines).strip() + "\n"


def _parse(source: str, problem: Problem) -> ast.Module:
    try:
        return parse_python(source)
    except SyntaxError as error:
        raise ProblemError(f"{problem.reference_file}:{error.lineno}: {error.msg}") from None
