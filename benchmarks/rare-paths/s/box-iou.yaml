- label: right
  note: "An exit for sets that lie apart, blocks of rows and a safe floor under the union."
  code: |
    import torch

    def box_iou(a, b):
        assert a.shape[1] == b.shape[1] == 4
        out = a.new_zeros(len(a), len(b))
        if out.numel() == 0 or a[:, 2].max() <= b[:, 0].min() or b[:, 2].max() <= a[:, 0].min():
            return out
        area_b = (b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1])
        for i in range(0, len(a), 64):
            c = a[i:i + 64, None]
            sides = (torch.minimum(c[..., 2:], b[:, 2:]) - torch.maximum(c[..., :2], b[:, :2])).clamp_min(0)
            shared = sides[..., 0] * sides[..., 1]
            area = (c[..., 2] - c[..., 0]) * (c[..., 3] - c[..., 1])
            out[i:i + 64] = shared / (area + area_b - shared).clamp_min(1e-12)
        return out
