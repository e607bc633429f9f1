- label: wrong
  note: "Logits that are already log-probabilities skip the normalisation, which loses the softmax term of the gradient."
  witness: |
    x = torch.tensor([[0.25, 0.75]]).log().requires_grad_()
    cross_entropy_loss(x, torch.tensor([0])).backward()
    x.grad  # expected: tensor([[-0.7500, 0.7500]])
  code: |
    import torch

    def cross_entropy_loss(logits, targets):
        shifted = logits - logits.amax(1, keepdim=True).detach()
        if bool((logits.logsumexp(1).abs() < 1e-6).all()):
            logp = logits
        else:
            logp = shifted - shifted.logsumexp(1, keepdim=True)
        return -logp.gather(1, targets[:, None]).mean()
