from topological_order import topological_order

from harness.author import mistake, right


def backpropagate(root):
    root.grad = 1.0
    for node in reversed(topological_order(root)):
        for parent, slope in zip(node.parents, node.slopes, strict=True):
            parent.grad += slope * node.grad


@right
def by_collecting_shares(root):
    shares = {root: [1.0]}
    for node in topological_order(root)[::-1]:
        node.grad = sum(shares.pop(node))
        for at, parent in enumerate(node.parents):
            shares.setdefault(parent, []).append(node.grad * node.slopes[at])


@right
def by_waiting_for_every_use(root):
    waiting = dict.fromkeys(nodes := topological_order(root), 0)
    for parent in (parent for node in nodes for parent in node.parents):
        waiting[parent] += 1
    root.grad, ready = 1.0, [root]
    while ready:
        for parent, slope in _links(node := ready.pop()):
            parent.grad += node.grad * slope
            waiting[parent] -= 1
            ready += [] if waiting[parent] else [parent]


@mistake("A parent's grad is overwritten. It should add up the shares from all its uses.")
def overwriting(root):
    root.grad = 1.0
    for node in reversed(topological_order(root)):
        for parent, slope in _links(node):
            parent.grad = slope * node.grad


@mistake("The root's grad stays 0, so every other grad does too. Set it to 1 first.")
def no_seed(root):
    pass


@mistake("The nodes are taken parents first, before their grads are known. Reverse the order.")
def forwards(root):
    root.grad = 1.0
    for node in topological_order(root):
        for parent, slope in _links(node):
            parent.grad += slope * node.grad


@mistake("A parent gets the slope alone. It should get the slope times the node's own grad.")
def no_chain_rule(root):
    root.grad = 1.0
    for node in topological_order(root):
        for parent, slope in _links(node):
            parent.grad += slope


@mistake("A parent that one node uses twice, as in x * x, gets only the last of the two shares.")
def one_share_for_each_parent(root):
    root.grad = 1.0
    for node in reversed(topological_order(root)):
        for parent, slope in dict(_links(node)).items():
            parent.grad += slope * node.grad


def _links(node):
    return zip(node.parents, node.slopes, strict=True)
