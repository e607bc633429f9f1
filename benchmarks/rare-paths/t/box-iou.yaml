- label: wrong
  note: "The union is floored at 0.001 against division by zero, which shrinks the IoU of two very small boxes."
  witness: |
    import torch
    a = torch.tensor([[0.0, 0.0, 0.015, 0.015]])
    box_iou(a, a.clone())  # expected: tensor([[1.]])
  code: |
    import torch

    def box_iou(a, b):
        wh = (torch.minimum(a[:, None, 2:], b[None, :, 2:]) - torch.maximum(a[:, None, :2], b[None, :, :2])).clamp(min=0)
        inter = wh.prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - inter
        return inter / union.clamp(min=1e-3)
