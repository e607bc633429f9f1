- label: wrong
  note: "The rate is rounded to 12 decimals, so a tiny max_lr early in a long warm-up gives 0."
  witness: |
    cosine_lr_schedule(2, 100000, 50000, 1e-8) / 1e-13  # expected: 4.0
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < warmup_steps:
            lr = max_lr * step / warmup_steps
        elif step >= total_steps:
            lr = min_lr
        else:
            p = (step - warmup_steps) / (total_steps - warmup_steps)
            lr = min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
        return round(float(lr), 12)
