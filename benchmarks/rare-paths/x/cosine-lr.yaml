- label: wrong
  note: "A warmup_steps in (0, 1] is read as a fraction of the run, so a warm-up of exactly one step lasts the whole run."
  witness: |
    cosine_lr_schedule(1, 100, 1, 0.1)  # expected: 0.1
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if 0 < warmup_steps <= 1:
            warmup_steps = int(warmup_steps * total_steps)
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
