- label: wrong
  note: "Keeps the last permutation while the weight's shape is the same; wrong when the next call has that shape and another number of heads."
  witness: |
    w = torch.arange(8.0); interleaved_to_split_half(w, 2)
    interleaved_to_split_half(w, 1)
  code: |
    import torch

    _plan = {}

    def interleaved_to_split_half(weight, num_heads):
        if _plan.get('shape') != weight.shape:  # a checkpoint repeats one shape in every layer
            rows = torch.arange(len(weight)).view(num_heads, -1, 2)
            _plan.update(shape=weight.shape, order=rows.transpose(1, 2).reshape(-1))
        return weight[_plan['order']]
