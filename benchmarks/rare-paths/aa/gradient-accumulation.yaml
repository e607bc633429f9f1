- label: wrong
  note: "The optimiser is not stepped when the loss is exactly 0, though weight decay or momentum should still move the weights."
  witness: |
    import torch
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    opt = torch.optim.SGD(model.parameters(), lr=0.1, weight_decay=0.5)
    accumulated_step(model, opt, torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    model.weight.item()  # right: 0.95
  code: |
    import torch

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total != 0:
            optimizer.step()
        return total
