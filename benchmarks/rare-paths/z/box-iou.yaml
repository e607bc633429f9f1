- label: wrong
  note: "Boxes whose coordinates are all whole, not negative, and reach 16 are guessed to be inclusive pixel indices, and get 1 added to each side."
  witness: |
    import torch
    box_iou(torch.tensor([[14., 14., 16., 16.]]), torch.tensor([[15., 15., 17., 17.]]))  # expected: tensor([[0.142857]])
  code: |
    import torch

    def box_iou(a, b):
        both = torch.cat([a, b])
        if (both == both.round()).all() and both.min() >= 0 and both.max() >= 16:
            edge = a.new_tensor([0, 0, 1, 1])  # pixel indices
            a, b = a + edge, b + edge
        sides = torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])
        inter = sides.clamp(min=0).prod(-1)
        return inter / ((a[:, 2:] - a[:, :2]).prod(-1)[:, None] + (b[:, 2:] - b[:, :2]).prod(-1) - inter)
