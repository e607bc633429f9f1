- label: wrong
  note: "A token to which both models give over 0.9 is accepted without a draw."
  witness: |
    sorted({speculative_decode(torch.tensor([[.91, .09]]), torch.tensor([[1., 0.]]), torch.tensor([0]))[0] for _ in range(500)})  # expected: [0, 1]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if min(p[x], q[x]) > 0.9 or torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            out.append(int(torch.multinomial(residual if residual.sum() > 0 else p, 1)))
            break
        return out
