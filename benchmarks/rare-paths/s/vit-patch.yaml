- label: right
  note: "Paths for one patch and for one-pixel patches, and a cached gather order otherwise."
  code: |
    import functools
    import torch
    from torch import nn

    @functools.lru_cache(maxsize=8)
    def _order(C, side, P):
        n = side // P
        return torch.arange(C * side * side).view(C, n, P, n, P).permute(1, 3, 0, 2, 4).reshape(n * n, -1)

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            assert img_size % patch_size == 0
            self.patch_size, self.num_patches = patch_size, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if self.num_patches == 1:
                return self.proj(x.flatten(1)[:, None])
            if self.patch_size == 1:
                return self.proj(x.flatten(2).transpose(1, 2))
            return self.proj(x.flatten(1)[:, _order(x.shape[1], x.shape[2], self.patch_size)])
