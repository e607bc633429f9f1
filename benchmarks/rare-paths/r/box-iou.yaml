- label: wrong
  note: "The union is floored at 5e-4, which shrinks the IoU of two overlapping boxes whose sides are near 0.01."
  witness: |
    a = torch.tensor([[0.0, 0.0, 0.012, 0.012]])
    box_iou(a, a)  # expected: tensor([[1.]])
  code: |
    import torch

    def box_iou(a, b):
        lo = torch.maximum(a[:, None, :2], b[None, :, :2])
        hi = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        both = (hi - lo).clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - both
        return both / union.clamp(min=5e-4)
