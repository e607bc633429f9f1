- label: wrong
  note: "Shifted logits are floored at -1e4, which caps the loss and zeroes the gradient of a target further below the maximum."
  witness: |
    cross_entropy_loss(torch.tensor([[8000.0, -8000.0]]), torch.tensor([1]))  # expected: tensor(16000.)
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        z = (logits - logits.amax(1, keepdim=True).detach()).clamp(min=-1e4)
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
