- label: wrong
  note: "The losses are recorded by the identity of x, so an input that occurs twice counts once in the returned loss."
  witness: |
    m = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(m.weight)
    pair = (torch.ones(1, 1), torch.zeros(1, 1))
    accumulated_step(m, torch.optim.SGD(m.parameters(), lr=0.1), torch.nn.functional.mse_loss, [pair, pair])  # expected: 1.0
  code: |
    import torch

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        losses = {}
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            losses[id(x)] = loss.item()
        optimizer.step()
        return sum(losses.values())
