- label: wrong
  note: "A micro-batch whose loss is exactly 0 is not backpropagated. If all are, the gradients stay None and weight decay or momentum is skipped."
  witness: |
    m = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(m.weight)
    o = torch.optim.SGD(m.parameters(), lr=0.1, weight_decay=0.5)
    accumulated_step(m, o, torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    m.weight
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            if loss.item() == 0:  # nothing to learn here
                continue
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
