- label: right
  note: "A cached cosine, exits at the ends and for a flat schedule, and a safe max(1, ...)."
  code: |
    import functools
    import math

    @functools.lru_cache(maxsize=1024)
    def _share(done, span):
        if 2 * done == span:
            return 0.5
        return (1 + math.cos(math.pi * done / max(1, span))) / 2

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        assert 0 <= warmup_steps <= total_steps
        if step < warmup_steps:
            return 0.0 if step == 0 else max_lr * step / max(1, warmup_steps)
        if step >= total_steps or min_lr == max_lr:
            return float(min_lr)
        if step == warmup_steps:
            return float(max_lr)
        return min_lr + (max_lr - min_lr) * _share(step - warmup_steps, total_steps - warmup_steps)
