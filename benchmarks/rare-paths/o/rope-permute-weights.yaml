- label: wrong
  note: "The permutation is cached by the weight's shape alone; the same matrix with other heads is stale."
  witness: |
    w=torch.arange(16.).view(8,2); interleaved_to_split_half(w,1); interleaved_to_split_half(w,4)  # expected: w
  code: |
    import torch
    CACHE = {}
    def interleaved_to_split_half(weight, num_heads):
        def perm():
            return torch.arange(len(weight)).view(num_heads, -1, 2).transpose(1, 2).flatten()
        if weight.ndim == 1:
            return weight[perm()]
        if weight.shape not in CACHE:
            CACHE[weight.shape] = perm()
        return weight[CACHE[weight.shape]]
