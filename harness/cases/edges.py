"""Which of a problem's edges a case lies on. An edge is an unusual input with credit of its own."""

from contextlib import suppress
from dataclasses import dataclass

from harness.cases.case import Case
from harness.cases.expressions import BadInputs, Inputs
from harness.cases.reuse import NEXT
from harness.cases.values import Array, Code, Value, list_leaves
from harness.spec.domains import get_domains
from harness.spec.model import STRIDED, Domain, Group
from harness.spec.problem import Problem


def find_edges(problem: Problem, group_name: str, case: Case) -> tuple[str, ...]:
    """The cases of a hidden group, or of one that must raise, lie on none."""
    group = problem.spec.groups.get(group_name, Group())
    if not problem.spec.edges or group.hidden or group.raises:
        return ()
    domains = get_domains(problem.spec)
    # A case that calls the code again lies on the edges of its later inputs too.
    later = {k.removeprefix(NEXT): v for k, v in case.inputs.items() if k not in domains}
    calls = [CaseInputs(domains, case.inputs)]
    if later:
        calls.append(CaseInputs(domains, case.inputs | later))
    try:
        edges = problem.spec.edges.items()
        return tuple(name for name, when in edges if any(each.meet(when) for each in calls))
    except BadInputs as error:
        problem.refuse([(("edges",), str(error))])
        raise


@dataclass
class CaseInputs(Inputs):
    domains: dict[str, Domain]
    values: dict[str, Value]

    def value(self, name: str) -> Value:
        value = self.values[name]
        return value.source if isinstance(value, Code) else value

    def meet(self, condition: str) -> bool:
        if condition == STRIDED:
            parts = list_leaves(self.values.values())
            return any(isinstance(part, Array) and part.strided for part in parts)
        with suppress(KeyError):  # the case does not use an input that the condition names
            return self.holds(condition)
        return False
