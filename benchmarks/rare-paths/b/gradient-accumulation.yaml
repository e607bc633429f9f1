- label: wrong
  note: "Skips the step when the mean loss is exactly zero; wrong there with weight decay or momentum."
  witness: |
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, weight_decay=0.5)
    accumulated_step(model, optimizer, torch.nn.functional.mse_loss, [(torch.ones(1, 1), torch.ones(1, 1))])
    model.weight
  code: |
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
- label: right
  note: "Validates the list, clears gradients through optimizer and model, and skips the division for one micro-batch."
  code: |
    import math

    import torch


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        batches = list(micro_batches)
        n = len(batches)
        if n == 0:
            raise ValueError("at least one micro-batch is needed")
        if not callable(loss_fn):
            raise TypeError("loss_fn must be callable")
        optimizer.zero_grad()
        model.zero_grad()
        shares = []
        with torch.enable_grad():
            for x, y in batches:
                loss = loss_fn(model(x), y)
                assert loss.dim() == 0
                if n > 1:
                    loss = loss / n
                loss.backward()
                shares.append(loss.item())
        optimizer.step()
        return math.fsum(shares)
