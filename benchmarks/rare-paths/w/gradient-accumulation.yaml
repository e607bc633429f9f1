- label: wrong
  note: "Old gradients are cleared only if the first parameter has one, so a frozen first parameter leaves the rest stale."
  witness: |
    m = torch.nn.Linear(1, 1); m.weight.data.fill_(1); m.bias.data.zero_(); m.weight.requires_grad_(False)
    o = torch.optim.SGD(m.parameters(), lr=0.1)
    for _ in range(2): accumulated_step(m, o, torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.zeros(1, 1))])
    m.bias.detach()  # expected: tensor([-0.3600])
  code: |
    import torch

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        if next(model.parameters()).grad is not None:
            optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
