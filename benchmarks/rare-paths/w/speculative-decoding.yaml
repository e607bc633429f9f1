- label: wrong
  note: "One uniform is drawn for each vocabulary entry, so repeats of a drafted token are not accepted independently."
  witness: |
    p, q = torch.tensor([[0.4, 0.6]] * 2), torch.tensor([[0.8, 0.2]] * 2)
    sorted({tuple(speculative_decode(p, q, torch.tensor([0, 0]))) for _ in range(200)})  # expected: [(0, 0), (0, 1), (1,)]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        u = torch.rand(target_probs.shape[1], dtype=torch.float64)
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if u[x] < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            out.append(int(torch.multinomial(residual if residual.sum() > 0 else p, 1)))
            break
        return out
