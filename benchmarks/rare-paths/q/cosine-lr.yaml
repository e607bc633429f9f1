- label: wrong
  note: "Step 0 is special-cased before the end of the schedule is checked, so with total_steps 0 it gives max_lr."
  witness: |
    cosine_lr_schedule(0, 0, 0, 0.5, 0.1)  # expected: 0.1
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step == 0:
            return 0.0 if warmup_steps else max_lr
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return min_lr
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
