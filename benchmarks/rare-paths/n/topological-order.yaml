- label: wrong
  note: Memoises the order per root and returns the same list, which goes stale if the caller reverses it or the graph grows.
  witness: |
    N=lambda p: type('N',(),dict(parents=p))(); r=N([N([])]); topological_order(r).reverse(); topological_order(r)[-1] is r
  code: |2

    from functools import lru_cache
    @lru_cache(maxsize=16)
    def topological_order(root):
        order, seen, stack = [], set(), [(root, False)]
        while stack:
            n, done = stack.pop()
            if done:
                order.append(n)
            elif n not in seen:
                seen.add(n)
                stack += [(n, True)] + [(p, False) for p in n.parents]
        return order
