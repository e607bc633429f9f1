- label: wrong
  note: "The search stops once 3 * beam_width sequences are set aside, although a live beam may still lead and would have grown further."
  witness: |
    p = torch.tensor([[.01, .9, .09], [.01, .9, .09], [.3, .3, .4]])
    beam_search(lambda s: p[s[-1]].log(), 0, 9, 2, 2)  # expected: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = []
            for total, seq in live:
                for token, lp in enumerate(log_prob_fn(list(seq)).tolist()):
                    grown.append((total + lp, seq + [token]))
            kept = sorted(grown, reverse=True)[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live or len(done) >= 3 * beam_width:
                break
        return max(live + done)[1]
