- label: right
  note: "Blocks of 64 rows, shared areas when a is b, disjoint-hull exit, tiny union guard."
  code: |
    import torch

    BLOCK = 64

    def _area(t):
        return (t[:, 2] - t[:, 0]) * (t[:, 3] - t[:, 1])

    def box_iou(a, b):
        assert a.shape[-1] == 4 and b.shape[-1] == 4
        out = a.new_zeros(len(a), len(b))
        if out.numel() == 0:
            return out
        if (a[:, 2:].amax(0) <= b[:, :2].amin(0)).any() or (b[:, 2:].amax(0) <= a[:, :2].amin(0)).any():
            return out
        area_a = _area(a)
        area_b = area_a if a is b else _area(b)
        for i in range(0, len(a), BLOCK):
            part = a[i:i + BLOCK, None]
            wh = (torch.minimum(part[..., 2:], b[:, 2:]) - torch.maximum(part[..., :2], b[:, :2])).clamp_(min=0)
            inter = wh[..., 0] * wh[..., 1]
            if not inter.any():
                continue
            out[i:i + BLOCK] = inter / (area_a[i:i + BLOCK, None] + area_b - inter).clamp_min(1e-12)
        return out.clamp_(0, 1)
