- label: wrong
  note: "The search stops once 2 * beam_width sequences are finished, though a live beam may still be ahead and go on to lose or grow."
  witness: |
    import torch
    p = torch.tensor([[0.01, 0.9, 0.09], [0.01, 0.95, 0.04], [0.3, 0.3, 0.4]])
    beam_search(lambda s: p[s[-1]].log(), 0, 5, 2, 2)  # expected: [0, 1, 1, 1, 1, 1]
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            ext = [(t + lp, s + [i]) for t, s in live for i, lp in enumerate(log_prob_fn(list(s)).tolist())]
            ext = sorted(ext, key=lambda e: -e[0])[:beam_width]
            done += [e for e in ext if e[1][-1] == eos_token]
            live = [e for e in ext if e[1][-1] != eos_token]
            if not live or len(done) >= 2 * beam_width:
                break
        return max(live + done, key=lambda e: e[0])[1]
