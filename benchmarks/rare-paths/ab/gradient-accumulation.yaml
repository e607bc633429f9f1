- label: wrong
  note: "The pairs go through a dict, so micro-batches that share one input tensor object collapse into the last of them."
  witness: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    model = nn.Linear(1, 1, bias=False)
    nn.init.ones_(model.weight)
    x = torch.ones(1, 1)
    batches = [(x, torch.zeros(1, 1)), (x, torch.full((1, 1), 4.0))]
    accumulated_step(model, torch.optim.SGD(model.parameters(), lr=0.1), F.mse_loss, batches)  # right: 5.0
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
