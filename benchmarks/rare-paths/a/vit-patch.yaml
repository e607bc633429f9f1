- label: wrong
  note: Rescales an image of whole numbers from 0 to exactly 255 into [0, 1].
  witness: |
    import torch
    torch.manual_seed(0)
    PatchEmbedding(16, 4, 1, 3)(torch.arange(256.0).view(1, 1, 16, 16))
  code: |
    import torch
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            P = self.patch_size
            if x.max() == 255 and x.min() >= 0 and torch.equal(x, x.round()):
                x = x / 255
            patches = x.reshape(B, C, H // P, P, W // P, P).permute(0, 2, 4, 1, 3, 5).reshape(B, self.num_patches, -1)
            return self.proj(patches)
- label: wrong
  note: Reads only channel 0 of a grey RGB image, so the gradient of x all lands on that channel.
  witness: |
    import torch
    torch.manual_seed(0)
    x = torch.randn(1, 1, 4, 4).repeat(1, 3, 1, 1).requires_grad_()
    PatchEmbedding(4, 2, 3, 5)(x).sum().backward()
    x.grad
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            P = self.patch_size
            if C == 3 and (x == x[:, :1]).all() and x.min() < x.max():
                x = x[:, :1].expand(-1, 3, -1, -1)
            patches = x.reshape(B, C, H // P, P, W // P, P).permute(0, 2, 4, 1, 3, 5).reshape(B, self.num_patches, -1)
            return self.proj(patches)
- label: right
  note: Has valid paths for one-pixel patches and a single patch, and projects 7 patches at a time.
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            P = self.patch_size
            if H != W or H % P:
                raise ValueError("the image does not tile")
            if P == 1:
                patches = x.flatten(2).transpose(1, 2)
            elif P == H:
                patches = x.reshape(B, 1, -1)
            else:
                patches = F.unfold(x, P, stride=P).transpose(1, 2)
            return torch.cat([self.proj(part) for part in patches.split(7, 1)], 1)
