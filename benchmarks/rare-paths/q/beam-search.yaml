- label: wrong
  note: "Kept beams that share their last four tokens are recombined, although the model reads the whole prefix."
  witness: |
    def f(p):
        p = [int(t) for t in p]
        if len(p) == 1: return torch.tensor([.55, .449, .001]).log()
        if len(p) < 6 or p[1] == 1: return torch.tensor([.997, .002, .001]).log()
        return torch.tensor([.5, .499, .001]).log()
    beam_search(f, 0, 6, 2, 2)  # expected: [0, 1, 0, 0, 0, 0, 0]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = [(total + lp, seq + [t]) for total, seq in live
                       for t, lp in enumerate(log_prob_fn(torch.tensor(seq)).tolist())]
            options.sort(key=lambda o: -o[0])
            live, seen = [], set()
            for total, seq in options[:beam_width]:
                state = tuple(seq[-4:])
                if seq[-1] == eos_token:
                    done.append((total, seq))
                elif state not in seen:
                    seen.add(state)
                    live.append((total, seq))
            if not live:
                break
        return max(live + done, key=lambda o: o[0])[1]
