- label: wrong
  note: "A one-hot draft row is taken for greedy decoding, and is checked against the target's argmax instead of at random."
  witness: |
    import torch
    p, q = torch.tensor([[0.4, 0.6]]), torch.tensor([[1.0, 0.0]])
    sorted({speculative_decode(p, q, torch.tensor([0]))[0] for _ in range(100)})
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if q[x] == 1:
                # a greedy draft is verified greedily
                best = int(p.argmax())
                out.append(best)
                if best != x:
                    break
            elif torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
            else:
                residual = (p - q).clamp(min=0)
                out.append(int(torch.multinomial(residual if residual.sum() > 0 else p, 1)))
                break
        return out
