- label: wrong
  note: "The model's answers are cached under the prefix's digits joined together, so with V = 12 the prefixes [0, 11] and [0, 1, 1] collide."
  witness: |
    import torch
    def f(p):
        w = torch.arange(1., 13.) * 1e-4
        for t, v in {(0,): {1: .6, 11: .3}, (0, 1): {1: .9}, (0, 11): {3: .9}, (0, 1, 1): {4: .9}}.get(tuple(p), {5: .9}).items(): w[t] = v
        return (w / w.sum()).log()
    beam_search(f, 0, 3, 2, 2)  # expected: [0, 1, 1, 4]
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        memo = {}
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                key = "".join(map(str, seq))
                if key not in memo:
                    memo[key] = log_prob_fn(list(seq)).tolist()
                options += [(total + lp, seq + [t]) for t, lp in enumerate(memo[key])]
            kept = sorted(options, key=lambda b: -b[0])[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda b: b[0])[1]
