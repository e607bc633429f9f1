- label: wrong
  note: "Calls of log_prob_fn are memoised on the last 8 tokens, so a longer prefix that ends like an earlier one gets stale probabilities."
  witness: |
    import torch
    fn = lambda prefix: torch.tensor([0.9, 0.1] if len(prefix) < 10 else [0.1, 0.9]).log()
    beam_search(fn, 0, 12, 1, 1)  # right: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done, memo = [(0.0, [start_token])], [], {}
        for _ in range(max_len):
            options = []
            for total, seq in live:
                key = tuple(seq[-8:])
                if key not in memo:
                    memo[key] = log_prob_fn(torch.tensor(seq)).tolist()
                options += [(total + lp, seq + [t]) for t, lp in enumerate(memo[key])]
            kept = sorted(options, key=lambda o: -o[0])[:beam_width]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live:
                break
        return max(done + live, key=lambda o: o[0])[1]
