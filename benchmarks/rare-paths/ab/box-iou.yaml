- label: wrong
  note: "When no coordinate exceeds 1 in size the boxes are taken as normalised and clipped to the unit image, which cuts off their negative parts."
  witness: |
    import torch
    box_iou(torch.tensor([[-0.5, -0.5, 0.5, 0.5]]), torch.tensor([[0.0, 0.0, 0.5, 0.5]]))  # right: tensor([[0.2500]])
  code: |
    import torch

    def box_iou(a, b):
        if a.abs().max() <= 1 and b.abs().max() <= 1:  # normalised coordinates
            a, b = a.clamp(0, 1), b.clamp(0, 1)
        sides = torch.minimum(a[:, None, 2:], b[None, :, 2:]) - torch.maximum(a[:, None, :2], b[None, :, :2])
        shared = sides.clamp(min=0).prod(-1)
        area_a, area_b = (a[:, 2:] - a[:, :2]).prod(-1), (b[:, 2:] - b[:, :2]).prod(-1)
        return shared / (area_a[:, None] + area_b[None] - shared).clamp(min=1e-12)
