- label: wrong
  note: "The union is floored at 1e-3, so two tiny boxes (sides near 0.02) get too small an IoU."
  witness: |
    a = torch.tensor([[0.0, 0.0, 0.02, 0.02]])
    box_iou(a, a.clone())
  code: |
    import torch

    def box_iou(a, b):
        low = torch.maximum(a[:, None, :2], b[None, :, :2])
        high = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        shared = (high - low).clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - shared
        return shared / union.clamp(min=1e-3)
