- label: wrong
  note: "The union is floored at 0.001 to avoid dividing by zero, which shrinks the IoU of two very small boxes."
  witness: |
    a = torch.tensor([[0., 0., 0.02, 0.02]])
    box_iou(a, a)  # expected: tensor([[1.]])
  code: |
    import torch

    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (hi - lo).clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - inter
        return inter / union.clamp(min=1e-3)
