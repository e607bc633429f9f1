- label: wrong
  note: "Logits that are already log-probabilities skip the normaliser, so their gradient lacks the softmax term."
  witness: |
    import torch
    x = torch.tensor([[0.25, 0.75]]).log().requires_grad_(); cross_entropy_loss(x, torch.tensor([0])).backward()
    x.grad  # expected: tensor([[-0.750000, 0.750000]])
  code: |
    def cross_entropy_loss(logits, targets):
        top = logits.detach().amax(1, keepdim=True)
        z = logits - top
        norm = z.logsumexp(1, keepdim=True)
        if (norm + top).abs().max() < 1e-6:
            return -logits.gather(1, targets[:, None]).mean()  # already normalised
        return (norm - z.gather(1, targets[:, None])).mean()
