- label: wrong
  note: "An epsilon of 1e-10 in the ratio halves the acceptance of a drafted token whose probability is near 1e-10."
  witness: |
    p, q = torch.tensor([[1.2e-10, 0.8, 0.2]]), torch.tensor([[1.1e-10, 0.2, 0.8]])
    sorted({speculative_decode(p, q, torch.tensor([0]))[0] for _ in range(60)})  # expected: [0]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand(()).item() < float(p[x] / (q[x] + 1e-10)):
                out.append(x)
                continue
            rest = (p - q).clamp(min=0)
            return out + [int(torch.multinomial(rest if rest.sum() > 0 else p, 1))]
        return out
