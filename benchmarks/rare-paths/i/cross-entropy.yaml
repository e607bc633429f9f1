- label: wrong
  note: "Skips the normaliser when the logits are already log-probabilities. The loss is right, but the gradient lacks the softmax term."
  witness: |
    x = torch.tensor([[0.25, 0.75]]).log().requires_grad_()
    cross_entropy_loss(x, torch.tensor([0])).backward()
    x.grad  # should be (-0.75, 0.75)
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        total = torch.logsumexp(logits, -1)
        if total.abs().max() > 1e-6:  # not normalised yet
            logits = logits - logits.amax(-1, keepdim=True).detach()
            logits = logits - torch.logsumexp(logits, -1, keepdim=True)
        return -logits.gather(1, targets[:, None]).mean()
