- label: right
  note: "Single-batch path, no_sync for wrapped models, enable_grad, running total kept off the graph."
  code: |
    import contextlib
    import torch

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        batches = list(micro_batches)
        n = len(batches)
        if n == 0:
            raise ValueError("no micro-batches")
        if any(p.grad is not None for group in optimizer.param_groups for p in group["params"]):
            optimizer.zero_grad(set_to_none=True)
        with torch.enable_grad():
            if n == 1:
                x, y = batches[0]
                loss = loss_fn(model(x), y)
                loss.backward()
                optimizer.step()
                return loss.item()
            total = 0.0
            for i, (x, y) in enumerate(batches):
                quiet = model.no_sync() if hasattr(model, "no_sync") and i < n - 1 else contextlib.nullcontext()
                with quiet:
                    loss = loss_fn(model(x), y) / n
                    assert loss.dim() == 0
                    if loss.requires_grad:
                        loss.backward()
                total += loss.item()
                del loss
        optimizer.step()
        return total
