- label: wrong
  note: "Extensions more than 10 nats behind the round's best are pruned, so an unlikely early EOS that would win after a long, flat search is lost."
  witness: |
    import math
    import torch
    def log_prob_fn(prefix):
        h = sum((i + 1) ** 1.5 * (int(t) + 1) for i, t in enumerate(prefix))
        return torch.tensor([0.02 * math.sin(h), 0.02 * math.cos(h), 0.0, -10.5]).log_softmax(0)
    beam_search(log_prob_fn, 0, 12, 4, 3)  # right: [0, 3]
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = [(total + lp, seq + [token]) for total, seq in live
                       for token, lp in enumerate(log_prob_fn(torch.tensor(seq)).tolist())]
            options.sort(key=lambda each: -each[0])
            kept = [each for each in options[:beam_width] if each[0] >= options[0][0] - 10.0]
            done += [each for each in kept if each[1][-1] == eos_token]
            live = [each for each in kept if each[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda each: each[0])[1]
