- label: wrong
  note: "The search stops once twice beam_width sequences are finished, even if a live beam is still better than all of them."
  witness: |
    beam_search(lambda p: torch.tensor([0.01, 0.95, 0.04]).log(), 0, 6, 2, 2)  # expected: [0, 1, 1, 1, 1, 1, 1]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = [(total + lp, seq + [tok]) for total, seq in live
                       for tok, lp in enumerate(log_prob_fn(list(seq)).tolist())]
            options.sort(key=lambda o: -o[0])
            live = []
            for o in options[:beam_width]:
                (done if o[1][-1] == eos_token else live).append(o)
            if not live or len(done) >= 2 * beam_width:
                break
        return max(live + done, key=lambda o: o[0])[1]
