- label: wrong
  note: "Calls are memoised by the last 8 tokens, so a long repetitive beam gets the scores of an earlier prefix."
  witness: |
    fn = lambda prefix: torch.tensor([.02, .95, .03] if len(prefix) < 11 else [.02, .03, .95]).log()
    beam_search(fn, 0, 12, 1, 2)  # expected: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done, memo = [(0.0, [start_token])], [], {}
        for _ in range(max_len):
            extended = []
            for total, tokens in live:
                key = tuple(tokens[-8:])
                if key not in memo:
                    memo[key] = log_prob_fn(torch.tensor(tokens)).tolist()
                extended += [(total + p, tokens + [t]) for t, p in enumerate(memo[key])]
            kept = sorted(extended, reverse=True)[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live:
                break
        return max(live + done)[1]
