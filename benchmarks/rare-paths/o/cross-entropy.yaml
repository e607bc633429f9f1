- label: wrong
  note: "Floors shifted logits at -1e4, capping the loss of rows spread further."
  witness: |
    cross_entropy_loss(torch.tensor([[8000.,-8000.]]),torch.tensor([1]))  # expected: 16000
  code: |
    def cross_entropy_loss(logits, targets):
        z = (logits - logits.amax(1, keepdim=True).detach()).clamp(min=-1e4)
        return (z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]).mean()
