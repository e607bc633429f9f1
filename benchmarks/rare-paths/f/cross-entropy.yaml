- label: wrong
  note: "Skips the normaliser when every row is already a row of log-probabilities; the loss is then right but its gradient is not."
  witness: |
    x = torch.tensor([[0.2, 0.3, 0.5]]).log().requires_grad_(); cross_entropy_loss(x, torch.tensor([1])).backward(); x.grad
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        total = logits.logsumexp(1, keepdim=True)
        logps = logits if total.abs().max() < 1e-6 else logits - total
        return -logps.gather(1, targets[:, None]).mean()
