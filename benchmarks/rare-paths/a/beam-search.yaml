- label: wrong
  note: Memoises on the prefix's digits run together, so [0, 1, 11] and [0, 11, 1] share one row.
  witness: |
    import torch
    peaks = {(0,): {1: 6.2, 11: 6.0}, (0, 1): {11: 8.0}, (0, 11): {1: 8.0}, (0, 11, 1): {5: 8.0}}
    def fn(prefix):
        z = torch.arange(12.0) * 0.013
        for token, value in peaks.get(tuple(map(int, prefix)), {}).items():
            z[token] = value
        return z.log_softmax(0)
    beam_search(fn, 0, 3, 2, 2)
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            memo = {}
            options = []
            for total, seq in live:
                key = "".join(map(str, seq))
                if key not in memo:
                    memo[key] = log_prob_fn(list(seq)).tolist()
                row = memo[key]
                options += [(total + lp, seq + [t]) for t, lp in enumerate(row)]
            kept = sorted(options, key=lambda o: -o[0])[:beam_width]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda o: o[0])[1]
- label: right
  note: Memoises by whole prefix, prunes each row to the beam width, and takes a greedy path at width 1.
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        assert start_token != eos_token and 1 <= beam_width <= 4096
        memo = {}
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                key = tuple(seq)
                if key not in memo:
                    memo[key] = log_prob_fn(list(seq)).tolist()
                row = memo[key]
                best = sorted(range(len(row)), key=lambda t: -row[t])[:min(beam_width, 64)]
                options += [(total + row[t], seq + [t]) for t in best]
            kept = options if beam_width == 1 else sorted(options, key=lambda o: -o[0])[:beam_width]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda o: o[0])[1]
