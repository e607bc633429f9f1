- label: wrong
  note: "Floors the union at 1e-3; the IoU of two very small boxes is too low."
  witness: |
    a = torch.tensor([[0.0, 0.0, 0.02, 0.02]])
    box_iou(a, a)
  code: |
    import torch

    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2]).prod(-1)
        area_b = (b[:, 2:] - b[:, :2]).prod(-1)
        union = area_a[:, None] + area_b - inter
        return inter / union.clamp(min=1e-3)
