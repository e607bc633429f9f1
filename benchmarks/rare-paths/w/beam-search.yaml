- label: wrong
  note: "Model calls are memoised by the tokens joined with no separator, so prefixes such as 1,11 and 11,1 collide."
  witness: |
    def fn(prefix):
        best = {(0,): {1: 9.0, 11: 8.9}, (0, 1): {11: 9.0}, (0, 11): {1: 9.0}, (0, 1, 11): {3: 1.0}, (0, 11, 1): {4: 9.0}}
        z = torch.arange(12) * 0.013
        for t, v in best.get(tuple(map(int, prefix)), {}).items():
            z[t] = v
        return z.log_softmax(0)
    beam_search(fn, 0, 3, 2, 2)  # expected: [0, 11, 1, 4]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            memo, options = {}, []
            for total, seq in live:
                key = "".join(map(str, seq))
                if key not in memo:
                    memo[key] = log_prob_fn(torch.tensor(seq)).tolist()
                options += [(total + lp, seq + [t]) for t, lp in enumerate(memo[key])]
            kept = sorted(options, key=lambda o: -o[0])[:beam_width]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda o: o[0])[1]
