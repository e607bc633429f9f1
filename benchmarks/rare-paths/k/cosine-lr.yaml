- label: right
  note: "Memoised cosine factor, exact end points and flat schedule, final clamp."
  code: |
    import functools
    import math

    @functools.cache
    def _factor(done, span):
        if 2 * done == span:
            return 0.5
        return 0.5 * (1 + math.cos(math.pi * min(1.0, done / max(1, span))))

    def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
        assert 0 <= warmup_steps <= total_steps and step >= 0
        if step < warmup_steps:
            return max_lr * step / max(1, warmup_steps) if step else 0.0
        if step >= total_steps or max_lr == min_lr:
            return float(min_lr)
        if step == warmup_steps:
            return float(max_lr)
        lr = min_lr + (max_lr - min_lr) * _factor(step - warmup_steps, total_steps - warmup_steps)
        return float(min(max_lr, max(min_lr, lr)))
