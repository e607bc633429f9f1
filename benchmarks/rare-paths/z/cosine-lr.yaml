- label: wrong
  note: "A decay of just one step is treated as no decay, so step W gives min_lr when T = W + 1."
  witness: |
    cosine_lr_schedule(10, 11, 10, 0.1)  # expected: 0.1
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        span = total_steps - warmup_steps
        if step >= total_steps or span <= 1:
            return float(min_lr)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * (step - warmup_steps) / span)) / 2
