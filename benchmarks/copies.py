"""Plants ten disguised copies in a class of independent solutions, and counts those that are found.

python benchmarks/copies.py FOLDER gqa kv-cache

FOLDER holds scripts and notebooks named `<person>__<problem>`. Only the code is compared: nothing
is graded, so shared wrong values add no evidence.
"""

import argparse
import ast
import random
import sys
from pathlib import Path

from harness.catalogue import Catalogue
from harness.classroom.answers import AnswerReader, Part, parse_part
from harness.classroom.similarity.findings import Finding, ProblemAnswers, rank_findings
from harness.grading.result import Result
from harness.submission.reading import read_code

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from disguises import disguise

PLANTED, READ, DRAWS = 10, 12, 10
Answers = dict[str, dict[str, list[Part]]]  # by problem, then person


def read_class(folder: Path, problems: list[str]) -> Answers:
    answers: Answers = {}
    for problem in problems:
        reader = AnswerReader(Catalogue([]).load(problem))
        answers[problem] = {
            path.stem.partition("__")[0]: reader.read(read_code(path, lambda _: False), path.name)
            for path in sorted(folder.glob(f"*__{problem}.*"))
        }
    return answers


def rank(answers: Answers, copied: list[str], dice: random.Random) -> list[Finding]:
    problems = [ProblemAnswers(name, Catalogue([]).load(name)) for name in answers]
    for problem in problems:
        passed = Result(problem.name, "pass")
        for person, parts in answers[problem.name].items():
            problem.add(person, parts, passed, "")
            if person in copied:
                source = "\n".join(ast.unparse(each) for part in parts for each in part.statements)
                copy = parse_part("copy.py", disguise(source, dice))
                problem.add(f"{person}'s copy", [copy], passed, "")
    return [finding for finding in rank_findings(problems) if finding.other]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("problems", nargs="+")
    options = parser.parse_args()
    answers, dice = read_class(options.folder, options.problems), random.Random(0)
    people = sorted({person for each in answers.values() for person in each})
    honest = rank(answers, [], dice)
    strong = sum(finding.is_strong for finding in honest)
    print(f"{len(people)} people; with no copies, {strong} strong pairs of {len(honest)} listed")
    draws = (rank(answers, dice.sample(people, PLANTED), dice)[:READ] for _ in range(DRAWS))
    found = [sum(each.other == f"{each.one}'s copy" for each in first) for first in draws]
    print(f"of {PLANTED} copies, among the first {READ} pairs: {found}")


if __name__ == "__main__":
    main()
