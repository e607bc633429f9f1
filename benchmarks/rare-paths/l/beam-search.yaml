- label: wrong
  note: "Prunes extensions more than 10 nats behind the round's best. An unlikely early EOS is lost, though it would beat all the long beams."
  witness: |
    g = torch.Generator().manual_seed(0)
    table = torch.rand(13, 12, 12, generator=g) * 0.1
    table[..., 11] = -11
    beam_search(lambda p: table[len(p), p[-1]].log_softmax(0), 0, 10, 12, 11)
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = []
            for total, seq in live:
                for token, lp in enumerate(log_prob_fn(torch.tensor(seq)).tolist()):
                    options.append((total + lp, seq + [token]))
            options.sort(key=lambda o: -o[0])
            kept = options[:beam_width]
            kept = [o for o in kept if o[0] >= options[0][0] - 10]
            done += [o for o in kept if o[1][-1] == eos_token]
            live = [o for o in kept if o[1][-1] != eos_token]
            if not live:
                break
        return max(done + live, key=lambda o: o[0])[1]
