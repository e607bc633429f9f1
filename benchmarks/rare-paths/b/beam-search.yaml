- label: wrong
  note: "Sets aside a beam that has repeated one token eight times; wrong when the best sequence has such a run before its end."
  witness: |
    beam_search(lambda prefix: torch.tensor([0.03, 0.95, 0.02]).log(), 0, 12, 1, 2)
  code: |
    def finished(seq, eos_token):
        return seq[-1] == eos_token or seq[-8:] == [seq[-1]] * 8


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = []
            for total, seq in live:
                for token, score in enumerate(log_prob_fn(seq).tolist()):
                    grown.append((total + score, seq + [token]))
            grown.sort(reverse=True)
            live = []
            for beam in grown[:beam_width]:
                (done if finished(beam[1], eos_token) else live).append(beam)
            if not live:
                break
        return max(live + done)[1]
- label: right
  note: "Checks its arguments, memoises the callback by whole prefix within a call, and picks with a heap."
  code: |
    import heapq

    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        if not callable(log_prob_fn):
            raise TypeError("log_prob_fn must be callable")
        if beam_width < 1:
            raise ValueError("beam_width must be positive")
        if max_len <= 0:
            return [int(start_token)]
        memo = {}

        def scores(prefix):
            if prefix not in memo:
                row = torch.as_tensor(log_prob_fn(list(prefix)))
                assert row.dim() == 1
                memo[prefix] = row.tolist()
            return memo[prefix]

        live, done = [(0.0, (int(start_token),))], []
        for _ in range(max_len):
            grown = [(total + s, seq + (t,)) for total, seq in live for t, s in enumerate(scores(seq))]
            if beam_width == 1:
                kept = [max(grown, key=lambda beam: beam[0])]
            else:
                kept = heapq.nlargest(beam_width, grown, key=lambda beam: beam[0])
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live:
                break
        return list(max(live + done, key=lambda beam: beam[0])[1])
