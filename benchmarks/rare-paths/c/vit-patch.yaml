- label: wrong
  note: "Takes a three-channel image for channels-last when its side is also 3."
  witness: |
    torch.manual_seed(0)
    PatchEmbedding(3, 1, 3, 4)(torch.randn(1, 3, 3, 3))
  code: |
    import torch.nn.functional as F
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.C == 3:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.P, stride=self.P).transpose(1, 2))
- label: right
  note: "Checks sizes, with shortcuts for one patch and for one-pixel patches."
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            if patch_size < 1 or img_size % patch_size:
                raise ValueError("patch_size must divide img_size")
            self.img_size, self.patch_size, self.in_channels = img_size, patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            C, P, side = self.in_channels, self.patch_size, self.img_size
            if x.shape[1:] != (C, side, side):
                raise ValueError("x has the wrong shape")
            B, n = len(x), side // P
            if n == 1:
                patches = x.reshape(B, 1, C * P * P)
            elif P == 1:
                patches = x.flatten(2).transpose(1, 2)
            else:
                patches = x.reshape(B, C, n, P, n, P).permute(0, 2, 4, 1, 3, 5).reshape(B, n * n, C * P * P)
            return self.proj(patches)
