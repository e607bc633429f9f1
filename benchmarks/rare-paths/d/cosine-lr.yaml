- label: wrong
  note: "Reads a warm-up of at most 1 as a share of the run; wrong when warmup_steps is exactly 1."
  witness: |
    cosine_lr_schedule(10, 100, 1, 0.1)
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
- label: right
  note: "Checks its ranges and returns early at the peak and for a flat schedule."
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < 0:
            raise ValueError("step must not be negative")
        if not 0 <= warmup_steps <= total_steps:
            raise ValueError("warmup_steps must lie in [0, total_steps]")
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps:
            return float(min_lr)
        if step == warmup_steps or min_lr == max_lr:
            return float(max_lr)
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        assert 0 < p < 1
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
