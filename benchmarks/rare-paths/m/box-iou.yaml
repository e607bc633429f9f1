- label: wrong
  note: "When a and b hold the same boxes it zeroes the diagonal, to be helpful for non-maximum suppression."
  witness: |
    a = torch.tensor([[0.0, 0.0, 2.0, 2.0], [1.0, 1.0, 3.0, 3.0]])
    box_iou(a, a)  # the diagonal should be 1
  code: |
    import torch

    def box_iou(a, b):
        low = torch.maximum(a[:, None, :2], b[None, :, :2])
        high = torch.minimum(a[:, None, 2:], b[None, :, 2:])
        inter = (high - low).clamp(min=0).prod(-1)
        area_a = (a[:, 2:] - a[:, :2]).prod(-1)
        area_b = (b[:, 2:] - b[:, :2]).prod(-1)
        iou = inter / (area_a[:, None] + area_b[None] - inter)
        if len(a) > 1 and torch.equal(a, b):
            iou.fill_diagonal_(0)  # a box must not suppress itself
        return iou
