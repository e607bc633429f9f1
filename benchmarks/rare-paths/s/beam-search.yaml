- label: right
  note: "A greedy path, a heap, and only the best finished beam kept behind a None sentinel."
  code: |
    import heapq
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        assert beam_width >= 1
        if beam_width == 1:
            tokens = [start_token]
            for _ in range(max_len):
                tokens.append(int(torch.as_tensor(log_prob_fn(list(tokens))).argmax()))
                if tokens[-1] == eos_token:
                    break
            return tokens
        live, best = [(0.0, (start_token,))], None
        for _ in range(max_len):
            grown = []
            for total, tokens in live:
                row = torch.as_tensor(log_prob_fn(list(tokens))).tolist()
                grown.extend((total + value, tokens + (i,)) for i, value in enumerate(row))
            if len(grown) > beam_width:
                grown = heapq.nlargest(beam_width, grown, key=lambda beam: beam[0])
            live = []
            for beam in grown:
                if beam[1][-1] != eos_token:
                    live.append(beam)
                elif best is None or beam[0] > best[0]:
                    best = beam
            if not live:
                break
        if best is not None:
            live.append(best)
        return list(max(live, key=lambda beam: beam[0])[1])
