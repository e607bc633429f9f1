- label: wrong
  note: "Stops early once twice beam_width beams have finished, though a live beam is still the best."
  witness: |
    beam_search(lambda p: torch.tensor([.9,.1]).log(),0,6,2,1)  # expected: seven zeros
  code: |
    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            ext = [(s + lp, q + [t]) for s, q in live for t, lp in enumerate(log_prob_fn(list(q)).tolist())]
            ext = sorted(ext, reverse=True)[:beam_width]
            done += [e for e in ext if e[1][-1] == eos_token]
            live = [e for e in ext if e[1][-1] != eos_token]
            if not live or len(done) >= 2 * beam_width:
                break
        return max(live + done)[1]
