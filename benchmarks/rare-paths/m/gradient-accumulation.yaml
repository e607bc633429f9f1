- label: wrong
  note: "Skips the optimizer's step when the loss is exactly 0, although momentum or weight decay should still move the weights."
  witness: |
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    opt = torch.optim.SGD(model.parameters(), lr=0.1, weight_decay=1.0)
    accumulated_step(model, opt, torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    model.weight  # should be 0.9
  code: |
    import math

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        model.zero_grad()
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total != 0 and math.isfinite(total):  # skip empty and overflowed batches
            optimizer.step()
        return total
