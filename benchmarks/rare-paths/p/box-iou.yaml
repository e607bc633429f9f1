- label: wrong
  note: The union is floored at 1e-3 against division by zero, which shrinks the IoU of two very small boxes.
  witness: |
    box_iou(torch.tensor([[0., 0., .015, .015]]), torch.tensor([[0., 0., .015, .015]]))  # expected: tensor([[1.]])
  code: |
    import torch
    def box_iou(a, b):
        inter = (torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])).clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - inter
        return inter / union.clamp(min=1e-3)
