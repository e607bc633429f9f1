- label: wrong
  note: "Stops once beam_width sequences have finished, like early_stopping in transformers, and so may return a live beam that is too short."
  witness: |
    import torch
    probs = torch.tensor([[0.01, 0.9, 0.09], [0.01, 0.93, 0.06], [0.3, 0.3, 0.4]])
    beam_search(lambda prefix: probs[prefix[-1]].log(), 0, 5, 2, 2)
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                for token, logp in enumerate(log_prob_fn(list(seq)).tolist()):
                    options.append((total + logp, seq + [token]))
            kept = sorted(options, key=lambda beam: -beam[0])[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live:
                break
            if len(done) >= beam_width and len(live[0][1]) > 3:  # enough hypotheses of a useful length
                break
        return max(live + done, key=lambda beam: beam[0])[1]
