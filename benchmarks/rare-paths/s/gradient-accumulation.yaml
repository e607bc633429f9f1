- label: right
  note: "A path for one micro-batch, an assertion and an exact sum of the losses."
  code: |
    import math

    def accumulated_step(model, optimizer, loss_fn, micro_batches):
        batches = micro_batches if isinstance(micro_batches, list) else list(micro_batches)
        n = len(batches)
        assert n >= 1
        optimizer.zero_grad()
        losses = []
        for x, y in batches:
            loss = loss_fn(model(x), y)
            (loss if n == 1 else loss / max(n, 1)).backward()
            losses.append(loss.item())
        optimizer.step()
        return losses[0] if n == 1 else math.fsum(losses) / n
