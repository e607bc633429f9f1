- label: wrong
  note: It stops once beam_width sequences are set aside, though a better live beam should still grow.
  witness: |
    p = torch.tensor([[.01, .9, .09], [.01, .94, .05], [.3, .3, .4]])
    beam_search(lambda s: p[s[-1]].log(), 0, 5, 2, 2)  # expected: [0, 1, 1, 1, 1, 1]
  code: |
    import torch
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            cand = [(t + lp, s + [i]) for t, s in live for i, lp in enumerate(log_prob_fn(torch.tensor(s)).tolist())]
            cand = sorted(cand, reverse=True)[:beam_width]
            done += [c for c in cand if c[1][-1] == eos_token]
            live = [c for c in cand if c[1][-1] != eos_token]
            if not live or len(done) >= beam_width:
                break
        return max(live + done)[1]
