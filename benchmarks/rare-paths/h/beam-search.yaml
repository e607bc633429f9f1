- label: wrong
  note: "Memoises the model on the last 8 tokens; wrong when two long prefixes share them and the model looks further back."
  witness: |
    fn = lambda p: torch.tensor([0.01, 0.98, 0.01] if len(p) < 10 else [0.01, 0.01, 0.98]).log()
    beam_search(fn, 0, 12, 1, 2)
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        memo = {}

        def scores(seq):
            key = tuple(seq[-8:])
            if key not in memo:
                memo[key] = log_prob_fn(torch.tensor(seq)).tolist()
            return memo[key]

        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = [(total + lp, seq + [t]) for total, seq in live for t, lp in enumerate(scores(seq))]
            kept = sorted(grown, key=lambda b: -b[0])[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda b: b[0])[1]
