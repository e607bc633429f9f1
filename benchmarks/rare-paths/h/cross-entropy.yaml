- label: wrong
  note: "Takes rows that are non-negative and sum to 1 for probabilities, and skips the softmax."
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        picked = logits.gather(1, targets[:, None])
        if (logits >= 0).all() and ((logits.sum(1) - 1).abs() < 1e-6).all():
            return -picked.clamp_min(1e-12).log().mean()  # already normalised
        return torch.logsumexp(logits - picked, 1).mean()
