- label: wrong
  note: "Takes an RGB input whose last axis is 3 as channels-last; wrong for 3 x 3 images with 3 channels."
  witness: |
    torch.manual_seed(0)
    PatchEmbedding(3, 1, 3, 2)(torch.arange(27.0).reshape(1, 3, 3, 3))
  code: |
    import torch.nn.functional as F
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.in_channels = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.in_channels == 3:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.patch_size, stride=self.patch_size).transpose(1, 2))
- label: right
  note: "Validates sizes and shapes, with paths for a single patch and for one-pixel patches."
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            if patch_size < 1 or img_size % patch_size:
                raise ValueError("patch_size must divide img_size")
            self.patch_size, self.side = patch_size, img_size // patch_size
            self.image_shape = (in_channels, img_size, img_size)
            self.num_patches = int(self.side ** 2)
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.dim() != 4 or tuple(x.shape[1:]) != self.image_shape:
                raise ValueError("x has the wrong shape")
            B, C = x.shape[:2]
            P, n = self.patch_size, self.side
            if n == 1:
                patches = x.reshape(B, 1, C * P * P)
            elif P == 1:
                patches = x.flatten(2).transpose(1, 2)
            else:
                patches = x.reshape(B, C, n, P, n, P).permute(0, 2, 4, 1, 3, 5).reshape(B, n * n, C * P * P)
            assert patches.shape[1] == self.num_patches
            return self.proj(patches)
