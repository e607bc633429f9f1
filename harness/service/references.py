"""A reference's source as a submission, for a confined worker to run."""

from harness.errors import ProblemError
from harness.service.placing import list_importing_steps
from harness.spec.course import list_import_roots
from harness.spec.problem import Problem
from harness.spec.reference import extract_solution
from harness.submission.assembling import Needs
from harness.submission.model import Submission
from harness.submission.reading import CandidateFile, read_candidate
from harness.submission.tree import Tree


def read_with_imports(problem: Problem, name: str, source: str) -> Submission:
    """The source, with the modules that it imports as the problem's reference would."""
    roots = list_import_roots(problem)
    known = {f"{part.module}.py": extract_solution(part) for part in problem.parts} | {name: source}

    def read(path: str) -> bytes | None:
        if path in known:
            return known[path].encode()
        files = (root / each for root in roots for each in (path, path.replace("_", "-")))
        return next((file.read_bytes() for file in files if file.is_file()), None)

    needs = Needs(steps=list_importing_steps(problem))
    return require_readable(read_candidate(name, Tree(read, is_listed=False), needs))


def read_solution(problem: Problem) -> Submission:
    name = "the solution above the first mark"
    return read_with_imports(problem, name, extract_solution(problem))


def require_readable(file: CandidateFile) -> Submission:
    if not file.submission:
        raise ProblemError(file.unreadable)
    return file.submission
