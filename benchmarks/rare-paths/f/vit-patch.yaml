- label: wrong
  note: "Divides by 255 when the pixels look like bytes: whole numbers from 0 to 255, one of them above 127."
  witness: |
    torch.manual_seed(0); PatchEmbedding(4, 2, 1, 3)(17 * torch.arange(16.0).reshape(1, 1, 4, 4))
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Conv2d(in_channels, embed_dim, patch_size, patch_size)

        def forward(self, x):
            if x.min() >= 0 and 127 < x.max() <= 255 and (x == x.round()).all():
                x = x / 255
            return self.proj(x).flatten(2).mT
