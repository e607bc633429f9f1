"""The file that a learner starts from."""

from harness.report.templates import templates
from harness.spec.problem import Problem


def starter_of(problem: Problem) -> str:
    head, _, arguments = problem.spec.signature.strip().partition("(")
    methods = {"__init__": arguments} if problem.spec.kind != "function" else {}
    methods |= {
        method.partition("(")[0]: method.partition("(")[2] for method in problem.spec.methods
    }
    methods = {name: f"self{', ' * (rest != ')')}{rest}" for name, rest in methods.items()}
    template = templates().get_template("starter.py.jinja")
    return template.render(problem=problem, spec=problem.spec, name=head, methods=methods)
