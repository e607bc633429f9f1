- label: wrong
  note: "Model calls are memoised by the prefix's digits joined with no separator, so the tokens 1, 0 are confused with token 10."
  witness: |
    z = torch.arange(144.0).view(12, 12) / 997
    z[2, 1], z[2, 10], z[1, 0], z[10, 3], z[0, 5] = 9, 8, 9, 9, 9
    beam_search(lambda p: z[p[-1]].log_softmax(0), 2, 3, 2, 3)  # expected: [2, 1, 0, 5]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done, memo = [(0.0, [start_token])], [], {}
        for _ in range(max_len):
            found = []
            for total, seq in live:
                key = "".join(map(str, seq))
                if key not in memo:
                    memo[key] = log_prob_fn(torch.tensor(seq)).tolist()
                found += [(total + lp, seq + [t]) for t, lp in enumerate(memo[key])]
            kept = sorted(found, key=lambda b: -b[0])[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(done + live, key=lambda b: b[0])[1]
