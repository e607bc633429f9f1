- label: wrong
  note: Guesses channels-last for an RGB image whose last axis is 3, which misreads a 3 x 3 image.
  witness: |
    import torch
    m = PatchEmbedding(3, 3, 3, 4)
    m.proj.weight.data[:] = torch.eye(4, 27)
    m.proj.bias.data[:] = 0
    m(torch.arange(27.).reshape(1, 3, 3, 3))  # expected: tensor([[[0., 1., 2., 3.]]])
  code: |
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.p, self.c = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)
        def forward(self, x):
            if x.shape[-1] == self.c == 3:
                x = x.permute(0, 3, 1, 2)
            B, C, H, W = x.shape
            p = self.p
            x = x.reshape(B, C, H // p, p, W // p, p).permute(0, 2, 4, 1, 3, 5)
            return self.proj(x.reshape(B, self.num_patches, -1))
