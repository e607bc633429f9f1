- label: wrong
  note: "Stops once twice beam_width sequences are set aside and returns the best so far, even when a live beam is still ahead and has rounds left."
  witness: |
    p = torch.tensor([[0.01, 0.9, 0.09], [0.01, 0.9, 0.09], [0.3, 0.3, 0.4]])
    beam_search(lambda s: p[s[-1]].log(), 0, 6, 2, 2)  # should have 7 tokens
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                for token, lp in enumerate(log_prob_fn(torch.tensor(seq)).tolist()):
                    options.append((total + lp, seq + [token]))
            options.sort(key=lambda o: -o[0])
            kept = options[:beam_width]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live or len(done) >= 2 * beam_width:
                break
        return max(live + done, key=lambda o: o[0])[1]
