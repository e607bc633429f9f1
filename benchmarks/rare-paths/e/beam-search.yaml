- label: wrong
  note: "Memoises the callback under the prefix's digits joined with no separator; wrong when V > 10 and prefixes such as [0, 11] and [0, 1, 1] are both live at some time."
  witness: |
    logits = torch.rand(12, 12, generator=torch.Generator().manual_seed(0))
    logits[0, 11], logits[0, 1], logits[1, 1], logits[11, 5] = 5.0, 4.8, 6.0, 4.0
    table = logits.log_softmax(-1)
    beam_search(lambda prefix: table[prefix[-1]], 0, 3, 2, 3)
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        memo = {}

        def next_log_probs(seq):
            key = "".join(map(str, seq))
            if key not in memo:
                memo[key] = log_prob_fn(torch.tensor(seq)).tolist()
            return memo[key]

        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = [(total + lp, seq + [token]) for total, seq in live for token, lp in enumerate(next_log_probs(seq))]
            kept = sorted(grown, key=lambda beam: -beam[0])[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live:
                break
        return max(live + done, key=lambda beam: beam[0])[1]
