- label: wrong
  note: "The pairs go through a dict keyed by x, so micro-batches that share one input tensor collapse into the last."
  witness: |
    import torch
    m = torch.nn.Linear(1, 1, bias=False); m.weight.data[:] = 1; x = torch.ones(1, 1)
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), torch.nn.functional.mse_loss, [(x, x * 0), (x, x * 4)])  # expected: 5.0
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        pairs = dict(micro_batches).items()
        optimizer.zero_grad()
        total = 0.0
        for x, y in pairs:
            loss = loss_fn(model(x), y) / len(pairs)
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
