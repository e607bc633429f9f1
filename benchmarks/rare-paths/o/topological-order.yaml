- label: wrong
  note: "Memoises the order by root; stale when the graph has since gained a parent."
  witness: |
    N=lambda p: type('N',(),dict(parents=p))(); r=N([]); topological_order(r); r.parents.append(N([])); len(topological_order(r))  # expected: 2
  code: |
    import functools
    @functools.lru_cache(64)
    def topological_order(root):
        out, seen, stack = [], set(), [(root, False)]
        while stack:
            node, done = stack.pop()
            if done:
                out.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack += [(p, False) for p in node.parents]
        return out
