- label: wrong
  note: "Floors the union at 0.001 to avoid dividing by zero, which shrinks the IoU of two boxes with sides under about 0.03."
  witness: |
    import torch
    a = torch.tensor([[0.0, 0.0, 0.02, 0.02]])
    box_iou(a, a.clone())
  code: |
    import torch

    def box_iou(a, b):
        low = torch.maximum(a[:, None, :2], b[None, :, :2])
        high = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        shared = (high - low).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2]).prod(-1)
        area_b = (b[:, 2:] - b[:, :2]).prod(-1)
        union = area_a[:, None] + area_b[None] - shared
        return shared / union.clamp(min=1e-3)
