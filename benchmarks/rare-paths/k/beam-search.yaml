- label: right
  note: "Per-call memo of prefixes, greedy path for one beam, per-beam pruning, sound early stop."
  code: |
    import heapq
    import torch

    @torch.no_grad()
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        assert beam_width >= 1
        memo = {}

        def scores(prefix):
            if prefix not in memo:
                memo[prefix] = torch.as_tensor(log_prob_fn(list(prefix))).tolist()
            return memo[prefix]

        if max_len <= 0:
            return [start_token]
        if beam_width == 1:
            seq = (start_token,)
            while len(seq) <= max_len and seq[-1] != eos_token:
                row = scores(seq)
                seq += (max(range(len(row)), key=row.__getitem__),)
            return list(seq)
        live, done = [(0.0, (start_token,))], []
        for _ in range(max_len):
            pool = []
            for total, seq in live:
                pool += heapq.nlargest(beam_width, ((total + lp, seq + (t,)) for t, lp in enumerate(scores(seq))))
            live = []
            for beam in heapq.nlargest(beam_width, pool):
                (done if beam[1][-1] == eos_token else live).append(beam)
            # log-probabilities are never positive, so totals only fall
            if not live or (done and max(done)[0] > live[0][0]):
                break
        return list(max(live + done)[1])
