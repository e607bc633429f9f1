- label: right
  note: view, permute, reshape
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            x = x.view(B, C, H // p, p, W // p, p)
            x = x.permute(0, 2, 4, 1, 3, 5).reshape(B, self.num_patches, C * p * p)
            return self.proj(x)
- label: right
  note: Tensor.unfold twice
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            patches = x.unfold(2, p, p).unfold(3, p, p)
            patches = patches.contiguous().view(B, C, -1, p * p)
            patches = patches.transpose(1, 2).flatten(2)
            return self.proj(patches)
- label: right
  note: strided convolution with the weights of proj
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            kernel = self.proj.weight.view(-1, C, p, p)
            grid = F.conv2d(x, kernel, self.proj.bias, stride=p)
            return grid.flatten(2).transpose(1, 2)
- label: wrong
  note: flattens patches channel-last
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            x = x.view(B, C, H // p, p, W // p, p)
            x = x.permute(0, 2, 4, 3, 5, 1).reshape(B, self.num_patches, C * p * p)
            return self.proj(x)
- label: wrong
  note: lists patches down the columns
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            x = x.view(B, C, H // p, p, W // p, p)
            x = x.permute(0, 4, 2, 1, 3, 5).reshape(B, self.num_patches, C * p * p)
            return self.proj(x)
- label: wrong
  note: does not move the channel axis, right for one channel
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            patches = x.unfold(2, p, p).unfold(3, p, p)
            patches = patches.contiguous().view(B, C, -1, p * p)
            patches = patches.view(B, self.num_patches, -1)
            return self.proj(patches)
- label: wrong
  note: num_patches is a float
  code: |
    import torch
    import torch.nn as nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size = patch_size
            self.num_patches = (img_size / patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size * patch_size, embed_dim)

        def forward(self, x):
            B, C, H, W = x.shape
            p = self.patch_size
            patches = x.unfold(2, p, p).unfold(3, p, p)
            patches = patches.contiguous().view(B, C, -1, p * p)
            patches = patches.transpose(1, 2).flatten(2)
            return self.proj(patches)
