- label: wrong
  note: "Always bans a token that would make a run of six equal ones, like a no-repeat n-gram filter, so a best sequence with a long run is lost."
  witness: |
    probs = torch.tensor([[0.01, 0.98, 0.01], [0.005, 0.98, 0.015], [0.3, 0.3, 0.4]])
    beam_search(lambda p: probs[p[-1]].log(), 0, 6, 1, 2)  # should be [0, 1, 1, 1, 1, 1, 1]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                for token, logp in enumerate(log_prob_fn(list(seq)).tolist()):
                    if seq[-5:] == [token] * 5:
                        continue  # the model is stuck in a loop
                    options.append((total + logp, seq + [token]))
            kept = sorted(options, reverse=True)[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live:
                break
        return max(done + live)[1]
