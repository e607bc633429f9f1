- label: wrong
  note: "Takes an RGB input whose last axis has size 3 for channels-last; wrong for 3 x 3 images."
  witness: |
    torch.manual_seed(0)
    PatchEmbedding(3, 1, 3, 4)(torch.randn(1, 3, 3, 3))
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.in_channels = patch_size, in_channels
            self.side = img_size // patch_size
            self.num_patches = self.side ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            C, n, P = self.in_channels, self.side, self.patch_size
            if x.shape[-1] == C == 3:
                x = x.permute(0, 3, 1, 2)
            patches = x.reshape(-1, C, n, P, n, P).permute(0, 2, 4, 1, 3, 5)
            return self.proj(patches.reshape(-1, n * n, C * P * P))
- label: right
  note: "Checks sizes and the image's shape, with shortcuts for a single patch and for patches of one pixel."
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            if patch_size < 1 or img_size % patch_size:
                raise ValueError("patch_size must divide img_size")
            self.patch_size, self.in_channels = patch_size, in_channels
            self.side = img_size // patch_size
            self.num_patches = self.side ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            C, n, P = self.in_channels, self.side, self.patch_size
            if x.shape[1:] != (C, n * P, n * P):
                raise ValueError("x has the wrong shape")
            if n == 1:
                return self.proj(x.flatten(1)[:, None])
            if P == 1:
                return self.proj(x.flatten(2).transpose(1, 2))
            patches = x.reshape(-1, C, n, P, n, P).permute(0, 2, 4, 1, 3, 5)
            return self.proj(patches.reshape(-1, n * n, C * P * P))
