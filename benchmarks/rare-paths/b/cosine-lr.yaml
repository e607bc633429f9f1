- label: wrong
  note: "Returns a constant when min_lr equals max_lr; wrong during the warm-up of such a schedule."
  witness: |
    cosine_lr_schedule(2, 100, 10, 0.5, 0.5)
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step >= total_steps or min_lr == max_lr:
            return min_lr
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        p = (step - warmup_steps) / (total_steps - warmup_steps)
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
- label: right
  note: "Validates its arguments and returns early at the ends of the decay and for a flat decay."
  code: |
    import math


    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        if step < 0:
            raise ValueError("step must not be negative")
        if not 0 <= warmup_steps <= total_steps:
            raise ValueError("warmup_steps must lie in [0, total_steps]")
        if step < warmup_steps:
            return max_lr * step / warmup_steps
        if step >= total_steps or max_lr == min_lr:
            return float(min_lr)
        if step == warmup_steps:
            return float(max_lr)
        span = total_steps - warmup_steps
        if span == 0:
            return float(min_lr)
        p = (step - warmup_steps) / span
        assert 0 < p < 1
        return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * p)) / 2
