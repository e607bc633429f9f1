- label: wrong
  note: Stops once beam_width sequences are finished, though a live beam may still be better.
  witness: |
    import torch
    probs = torch.tensor([[0.01, 0.9, 0.09], [0.01, 0.95, 0.04], [0.3, 0.3, 0.4]])
    beam_search(lambda prefix: probs[prefix[-1]].log(), 0, 4, 2, 2)  # expected: [0, 1, 1, 1, 1]
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = [(total + p, seq + [v]) for total, seq in live for v, p in enumerate(log_prob_fn(list(seq)).tolist())]
            kept = sorted(grown, reverse=True)[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live or len(done) >= beam_width:
                break
        return max(live + done)[1]
