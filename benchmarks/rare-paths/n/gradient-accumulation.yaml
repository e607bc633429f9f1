- label: wrong
  note: Skips the optimizer step when the loss is exactly 0, so momentum and weight decay are not applied.
  witness: |
    m=torch.nn.Linear(1,1,bias=False); w=m.weight.item(); z=torch.zeros(1,1); accumulated_step(m,torch.optim.SGD(m.parameters(),.1,weight_decay=1),torch.nn.MSELoss(),[(z,z)]); m.weight.item()==w
  code: |2

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        total = 0.0
        for x, y in micro_batches:
            loss = loss_fn(model(x), y) / len(micro_batches)
            loss.backward()
            total += loss.item()
        if total:
            optimizer.step()
        return total
