- label: wrong
  note: "Takes an overlap thinner than 0.004 as touching. For thin boxes that overlap is a large share, and the IoU comes out 0."
  witness: |
    box_iou(torch.tensor([[0.0, 0.0, 0.012, 1.0]]), torch.tensor([[0.0085, 0.0, 0.0205, 1.0]]))
  code: |
    import torch

    def box_iou(a, b):
        sides = torch.minimum(a[:, None, 2:], b[None, :, 2:]) - torch.maximum(a[:, None, :2], b[None, :, :2])
        overlap = (sides > 4e-3).all(-1)
        shared = torch.where(overlap, sides.prod(-1), 0.0)
        area_a, area_b = (a[:, 2:] - a[:, :2]).prod(-1), (b[:, 2:] - b[:, :2]).prod(-1)
        return shared / (area_a[:, None] + area_b - shared)
