- label: wrong
  note: "A matrix with exactly three times as many rows as columns is taken for a fused QKV projection, and converted in thirds."
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(12.0)[:, None].repeat(1, 4), 1)[:, 0].tolist()  # right: [0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 1.0, 3.0, 5.0, 7.0, 9.0, 11.0]
  code: |
    import torch

    def _convert(w, heads):
        return w.unflatten(0, (heads, -1, 2)).transpose(1, 2).flatten(0, 2).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)
            return torch.cat([_convert(q, num_heads), _convert(k, num_heads), v])
        return _convert(weight, num_heads)
