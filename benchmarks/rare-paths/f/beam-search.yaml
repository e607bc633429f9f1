- label: wrong
  note: "Gives up once the best live total is below -20; too short a result on a long search over a flat distribution that never ends."
  witness: |
    beam_search(lambda p: torch.cat([torch.linspace(0, 0.1, 11) * (1 + len(p) ** 0.5 / 7), torch.tensor([-40.0])]).log_softmax(0), 0, 12, 1, 11)
  code: |
    import torch


    def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
        live, done = [(0.0, [start_token])], []
        for _ in range(max_len):
            options = [
                (total + score, seq + [token])
                for total, seq in live
                for token, score in enumerate(log_prob_fn(list(seq)).tolist())
            ]
            kept = sorted(options, key=lambda beam: -beam[0])[:beam_width]
            done += [beam for beam in kept if beam[1][-1] == eos_token]
            live = [beam for beam in kept if beam[1][-1] != eos_token]
            if not live or live[0][0] < -20:
                break
        return max(live + done, key=lambda beam: beam[0])[1]
