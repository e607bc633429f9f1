from harness.author import mistake, right


def topological_order(root):
    order, seen = [], set()
    stack = [(root, False)]
    while stack:
        node, is_expanded = stack.pop()
        if is_expanded:  # its parents are all in the list by now
            order.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            stack += [(parent, False) for parent in node.parents]
    return order


@right
def by_counting_uses(root):
    from collections import Counter

    uses = Counter(parent for node in _breadth_first(root) for parent in node.parents)
    order = [root]
    for node in order:
        for parent in node.parents:
            uses[parent] -= 1
            order += [] if uses[parent] else [parent]
    return order[::-1]


@right
def by_graphlib(root):
    import graphlib

    sorter = graphlib.TopologicalSorter({node: node.parents for node in _breadth_first(root)})
    return list(sorter.static_order())


@mistake("The order is backwards: the root comes first. It should come after its parents.")
def root_first(root):
    return topological_order(root)[::-1]


@mistake("This is breadth-first order, reversed, which can put a node before its parent.")
def by_distance(root):
    return _breadth_first(root)[::-1]


@mistake("It recurses once for each level, and a deep graph exhausts Python's stack.")
def recursive(root):
    order = {}

    def visit(node):
        if node not in order:
            for parent in node.parents:
                visit(parent)
            order[node] = None

    visit(root)
    return list(order)


@mistake("Nodes without parents are left out. They need gradients too.")
def no_leaves(root):
    return [node for node in topological_order(root) if node.parents]


@mistake("The root itself is left out.")
def no_root(root):
    return topological_order(root)[:-1]


def _breadth_first(root):
    found, seen = [root], {root}
    for node in found:
        new = [parent for parent in dict.fromkeys(node.parents) if parent not in seen]
        seen.update(new)
        found += new
    return found
