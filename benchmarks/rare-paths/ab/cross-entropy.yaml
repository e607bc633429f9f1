- label: wrong
  note: "Logits that are already log-probabilities skip the normaliser, which leaves the loss right and drops the softmax term from the gradient."
  witness: |
    import torch
    logits = torch.tensor([[0.25, 0.75]]).log().requires_grad_()
    cross_entropy_loss(logits, torch.tensor([0])).backward()
    logits.grad  # right: tensor([[-0.7500, 0.7500]])
  code: |
    def cross_entropy_loss(logits, targets):
        top = logits.amax(1, keepdim=True).detach()
        log_total = (logits - top).logsumexp(1, keepdim=True)
        if logits.shape[1] > 1 and (top + log_total).abs().max() < 1e-6:  # already log-probabilities
            logp = logits
        else:
            logp = logits - top - log_total
        return -logp.gather(1, targets[:, None]).mean()
