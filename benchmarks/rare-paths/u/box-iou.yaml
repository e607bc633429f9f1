- label: wrong
  note: Floors the union at 1e-3, which shrinks the IoU of two tiny boxes.
  witness: |
    a = torch.tensor([[0., 0., 0.02, 0.02]])
    box_iou(a, a)  # expected: tensor([[1.]])
  code: |
    import torch

    def box_iou(a, b):
        shared = (torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])).clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(1)[:, None] + (b[:, 2:] - b[:, :2]).prod(1) - shared
        return shared / union.clamp(min=1e-3)
