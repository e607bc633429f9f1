- label: wrong
  note: "Memoises the callback on the last six tokens; wrong when long prefixes share those and the model looks further back."
  witness: |
    beam_search(lambda p: torch.tensor([0.04, 0.9, 0.06] if len(p) < 9 else [0.04, 0.06, 0.9]).log(), 0, 11, 1, 2)
  code: |
    import heapq

    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [int(start_token)])], []
        seen = {}
        for _ in range(max_len):
            grown = []
            for total, tokens in live:
                context = tuple(tokens[-6:])
                if context not in seen:
                    seen[context] = log_prob_fn(torch.tensor(tokens)).tolist()
                row = seen[context]
                grown.extend((total + lp, tokens + [t]) for t, lp in enumerate(row))
            kept = heapq.nlargest(beam_width, grown, key=lambda b: b[0])
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(done + live, key=lambda b: b[0])[1]
- label: right
  note: "Argument checks, a heap for the selection and a plain max for a single beam."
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
        live, done = [(0.0, [int(start_token)])], []
        for _ in range(max_len):
            grown = []
            for total, tokens in live:
                row = torch.as_tensor(log_prob_fn(torch.tensor(tokens, dtype=torch.int64)))
                assert row.dim() == 1
                row = row.tolist()
                grown.extend((total + lp, tokens + [t]) for t, lp in enumerate(row))
            if beam_width == 1:
                kept = [max(grown, key=lambda b: b[0])]
            else:
                kept = heapq.nlargest(beam_width, grown, key=lambda b: b[0])
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(done + live, key=lambda b: b[0])[1]
