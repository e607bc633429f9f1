- label: wrong
  note: Stops once twice beam_width beams have finished, and returns a live beam cut short.
  witness: |
    p=torch.tensor([[.1,.7,.2],[.04,.9,.06],[.3,.3,.4]]); beam_search(lambda s:p[s[-1]].log(),0,8,2,2)
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            c = [(t + lp, s + [i]) for t, s in live for i, lp in enumerate(log_prob_fn(torch.tensor(s)).tolist())]
            c = sorted(c, reverse=True)[:beam_width]
            done += [b for b in c if b[1][-1] == eos_token]
            live = [b for b in c if b[1][-1] != eos_token]
            if not live or len(done) >= 2 * beam_width:
                break
        return max(live + done)[1]
