- label: wrong
  note: "Guesses channels-last when an RGB input's last axis has size 3, so 3 x 3 RGB images are permuted."
  witness: |
    model = PatchEmbedding(3, 3, 3, 2)
    x = torch.arange(27.0).reshape(1, 3, 3, 3)
    torch.allclose(model(x)[0], model.proj(x.flatten(1)))  # should be True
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
            if self.in_channels == 3 and x.shape[-1] == 3:  # (B, H, W, 3), from NumPy or TensorFlow
                x = x.permute(0, 3, 1, 2)
            P = self.patch_size
            patches = x.unfold(2, P, P).unfold(3, P, P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
