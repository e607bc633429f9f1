- label: wrong
  note: "The union is floored at 0.001, so two boxes with sides under about 0.03 get too low an IoU."
  witness: |
    box_iou(torch.tensor([[0., 0., .02, .02]]), torch.tensor([[0., 0., .02, .02]]))  # expected: [[1]]
  code: |
    import torch

    def box_iou(a, b):
        sides = torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])
        shared = sides.clamp(min=0).prod(-1)
        union = (a[:, 2:] - a[:, :2]).prod(1)[:, None] + (b[:, 2:] - b[:, :2]).prod(1) - shared
        return shared / union.clamp(min=1e-3)
