"""Which top-level statements the answer may depend on. The others are scratch code.

The search starts at the last binding of the entry. A needed statement needs those that bind or
change the names that it reads: the earlier ones for what it reads at once, and all of them for
what its functions read when they are called. Where the syntax leaves doubt, a statement is needed.
"""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from harness.submission.analysis.mutations import Change, Mutations
from harness.submission.analysis.usage import ANY_NAME, Definition, Usage, split_chain

REFLECTION = {"exec", "eval", "globals", "__builtins__", "builtins", "__main__", ANY_NAME}


def find_needed(usages: list[Usage], entry: str, neighbours: dict[str, bytes]) -> set[int]:
    """The indices of the statements that the entry may depend on."""
    search = _Search(usages, entry, Mutations(usages, entry, neighbours))
    search.need_name(entry, before=len(usages))
    search.finish()
    reflection = REFLECTION - search.mutations.code  # a learner's own `eval` evaluates a model
    if any(reflection & (usages[i].now.reads | usages[i].later.reads) for i in search.needed):
        return set(range(len(usages)))
    # A patch of torch reaches the answer through any tensor, under whatever name it was made.
    imports = (pair for usage in usages for pair in usage.imports.items())
    torch_names = {name for name, module in imports if module.partition(".")[0] == "torch"}
    for index, usage in enumerate(usages):
        hides_names = reflection & usage.now.reads or ANY_NAME in usage.now.binds
        if hides_names or usage.now.stores & torch_names or _configures(usage.statement):
            search.need([index])
        if reflection & usage.later.reads or ANY_NAME in usage.later.binds:
            search.need_callers([index])
    search.finish()
    return search.needed


def _configures(statement: ast.stmt) -> bool:
    """Whether it sets a seed, a default or the import path, on which a global's value may rest."""
    match statement:
        case ast.Expr(ast.Call(function)):
            name, path = split_chain(function)
            sets = name == "torch" and any(part.startswith("set_") for part in path)
            return sets or name == "sys" or path[-1:] in (["seed"], ["manual_seed"], ["chdir"])
    return False


class _Search:
    """Each table gives statements' indices in order. An entry is dropped once it is followed."""

    def __init__(self, usages: list[Usage], entry: str, mutations: Mutations) -> None:
        self.usages, self.entry, self.mutations = usages, entry, mutations
        self.needed: set[int] = set()
        self.pending: list[int] = []
        self.followed: set[tuple[str, int]] = set()
        self.followed_always: set[str] = set()
        self.binders: dict[str, list[int]] = defaultdict(list)
        self.readers: dict[str, list[int]] = defaultdict(list)
        self.changers: dict[Change, list[int]] = defaultdict(list)  # last first
        self.setters: dict[Change, list[int]] = defaultdict(list)  # define functions that make it
        for index, usage in enumerate(usages):
            changed = mutations.find_changed(usage.now)
            if getattr(usage.statement, "decorator_list", None):  # it may add a method to a class
                changed |= mutations.as_stores(usage.now.reads - mutations.libraries)
            for change in changed:
                self.changers[change].append(index)
            for change in mutations.find_changed_later(usage):
                self.setters[change].append(index)
            for name in usage.now.binds:
                self.binders[name].append(index)
            for name in usage.now.reads | usage.later.reads:
                self.readers[name].append(index)
        for indices in self.changers.values():
            indices.reverse()

    def need(self, indices: Iterable[int]) -> None:
        new = set(indices) - self.needed
        self.needed |= new
        self.pending += new

    def finish(self) -> None:
        while self.pending:
            usage = self.usages[index := self.pending.pop()]
            for name in usage.now.reads:
                self.need_name(name, before=index)
            for name in usage.later.reads - self.followed_always:
                self.followed_always.add(name)
                self.need(self.binders[name])
                self.need_name(name, before=len(self.usages))

    def need_name(self, name: str, before: int) -> None:
        """Need what gives the name its value, as the statement at index `before` sees it."""
        binders = self.binders[name]
        for at in reversed(range(bisect_left(binders, before))):
            if (name, at) in self.followed:
                break
            self.followed.add((name, at))
            self.need([binders[at]])
            # An assignment to the entry's name may turn out to be a scratch variable.
            statement = self.usages[binders[at]].statement
            if isinstance(statement, Definition if name == self.entry else Definition | ast.Assign):
                break
        for change in self.mutations.list_changes_to(name):
            changers = self.changers[change]
            while changers and changers[-1] < before:
                self.need([changers.pop()])
            self.need_callers(self.setters.pop(change, []))

    def need_callers(self, definers: list[int]) -> None:
        """Need the statements that may call the functions that these define, however indirectly.

        Calls of the entry are left out: what it caches between calls, it can compute again.
        """
        self.need(i for i in definers if not isinstance(self.usages[i].statement, Definition))
        while definers:
            for name in self.usages[definers.pop()].now.binds - {self.entry}:
                readers = self.readers.pop(name, [])
                self.need(i for i in readers if name in self.usages[i].now.reads)
                definers += readers
