- label: wrong
  note: "When min_lr equals max_lr the schedule is taken to be constant, which skips the warm-up."
  witness: |
    cosine_lr_schedule(2, 100, 10, 0.1, min_lr=0.1)  # right: 0.02
  code: |
    import math

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if min_lr == max_lr:
            return float(max_lr)
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
