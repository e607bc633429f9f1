- label: wrong
  note: "The search gives up once 3 * beam_width sequences are set aside, even when a live beam is still best, and returns it too short."
  witness: |
    probs = torch.tensor([[0.1, 0.7, 0.2], [0.04, 0.9, 0.06], [0.3, 0.3, 0.4]])
    beam_search(lambda p: probs[p[-1]].log(), 0, 9, 2, 2)
  code: |
    import torch

    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            grown = []
            for total, seq in live:
                for token, logp in enumerate(log_prob_fn(torch.tensor(seq)).tolist()):
                    grown.append((total + logp, seq + [token]))
            kept = sorted(grown, key=lambda beam: -beam[0])[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live or len(done) >= 3 * beam_width:
                break
        return max(live + done, key=lambda beam: beam[0])[1]
