- label: wrong
  note: "Has a repetition guard that bans a token after six of it in a row."
  witness: |
    p = torch.tensor([[0.02, 0.95, 0.03], [0.004, 0.99, 0.006], [0.3, 0.3, 0.4]])
    beam_search(lambda s: p[s[-1]].log(), 0, 9, 2, 2)
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                for token, score in enumerate(log_prob_fn(seq).tolist()):
                    if seq[-6:] != [token] * 6:
                        options.append((total + score, seq + [token]))
            kept = sorted(options, reverse=True)[:beam_width]
            done += [b for b in kept if b[1][-1] == eos_token]
            live = [b for b in kept if b[1][-1] != eos_token]
            if not live:
                break
        return max(live + done)[1]
- label: right
  note: "Heap selection with a greedy shortcut, keeping only the best finished beam."
  code: |
    import heapq
    from operator import itemgetter


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        if not callable(log_prob_fn):
            raise TypeError("log_prob_fn must be callable")
        if beam_width < 1 or max_len < 0:
            raise ValueError("beam_width must be positive and max_len not negative")
        total_of = itemgetter(0)
        live, best = [(0.0, (int(start_token),))], None
        for _ in range(max_len):
            options = []
            for total, seq in live:
                scores = log_prob_fn(list(seq))
                assert scores.dim() == 1
                options.extend((total + s, seq + (t,)) for t, s in enumerate(scores.tolist()))
            if beam_width == 1:
                kept = [max(options, key=total_of)]
            else:
                kept = heapq.nlargest(beam_width, options, key=total_of)
            live = []
            for beam in kept:
                if beam[1][-1] != eos_token:
                    live.append(beam)
                elif best is None or beam[0] > best[0]:
                    best = beam
            if not live:
                break
        return list(max(live + ([] if best is None else [best]), key=total_of)[1])
