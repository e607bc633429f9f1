- label: wrong
  note: "The optimiser step is skipped when the mean loss is exactly 0, though momentum or weight decay would still move the weights."
  witness: |
    from torch import nn
    m = nn.Linear(1, 1, bias=False); nn.init.ones_(m.weight); o = torch.ones(1, 1)
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1, weight_decay=1.0), torch.nn.functional.mse_loss, [(o, o)])
    m.weight.detach()  # expected: tensor([[0.9000]])
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total:  # nothing to learn from a perfect batch
            optimizer.step()
        return total
