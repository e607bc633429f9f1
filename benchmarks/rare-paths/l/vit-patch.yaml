- label: wrong
  note: "Guesses channels-last when an RGB batch's last axis is 3, so 3 x 3 RGB images are scrambled."
  witness: |
    PatchEmbedding(3, 3, 3, 2)(torch.arange(27.0).reshape(1, 3, 3, 3))
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.in_channels = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if self.in_channels == 3 and x.shape[-1] == 3:
                x = x.permute(0, 3, 1, 2)
            B, C, H, W = x.shape
            P = self.patch_size
            patches = x.reshape(B, C, H // P, P, W // P, P).permute(0, 2, 4, 1, 3, 5)
            return self.proj(patches.reshape(B, self.num_patches, -1))
