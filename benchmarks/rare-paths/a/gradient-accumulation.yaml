- label: wrong
  note: Keys the micro-batches by the identity of x, so one x given with two targets counts once.
  witness: |
    import torch
    model, x = torch.nn.Linear(1, 1, bias=False), torch.ones(1, 1)
    torch.nn.init.ones_(model.weight)
    accumulated_step(model, torch.optim.SGD(model.parameters(), lr=0.1), torch.nn.functional.mse_loss, [(x, torch.zeros(1, 1)), (x, torch.full((1, 1), 5.0))])
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        micro_batches = list({id(x): (x, y) for x, y in micro_batches}.values())
        n, total = len(micro_batches), 0.0
        for i, (x, y) in enumerate(micro_batches):
            loss = loss_fn(model(x), y) / n
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
- label: wrong
  note: Steps the optimiser after every 64 micro-batches; wrong with more than 64.
  witness: |
    import torch
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    batches = [(torch.ones(1, 1), torch.zeros(1, 1)) for _ in range(128)]
    accumulated_step(model, torch.optim.SGD(model.parameters(), lr=0.4), torch.nn.functional.mse_loss, batches)
  code: |
    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        optimizer.zero_grad()
        n, total = len(micro_batches), 0.0
        for i, (x, y) in enumerate(micro_batches):
            if i and i % 64 == 0:
                optimizer.step()
                optimizer.zero_grad()
            loss = loss_fn(model(x), y) / n
            loss.backward()
            total += loss.item()
        optimizer.step()
        return total
- label: right
  note: Skips the division for one micro-batch, and folds the reported losses every 8.
  code: |
    import math


    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        if not micro_batches:
            raise ValueError("no micro-batches")
        pending = []
        optimizer.zero_grad()
        n, total = len(micro_batches), 0.0
        for i, (x, y) in enumerate(micro_batches):
            loss = loss_fn(model(x), y)
            if loss.ndim > 0:
                loss = loss.mean()
            if n > 1:
                loss = loss / max(n, 1)
            loss.backward()
            pending.append(loss.item())
            if len(pending) == 8 or i == n - 1:
                total += math.fsum(pending)
                pending.clear()
        optimizer.step()
        return total
