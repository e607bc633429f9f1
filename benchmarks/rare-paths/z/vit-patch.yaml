- label: wrong
  note: "An image of whole numbers from 0 to 255 with a bright pixel is guessed to be raw bytes, and is divided by 255."
  witness: |
    import torch
    m = PatchEmbedding(1, 1, 1, 1); m.proj.weight.data[:] = 1; m.proj.bias.data[:] = 0
    m(torch.full((1, 1, 1, 1), 200.)).detach()  # expected: tensor([[[200.]]])
  code: |
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.num_patches = patch_size, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.min() >= 0 and 127 < x.max() <= 255 and (x == x.round()).all():
                x = x / 255  # raw pixels
            patches = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
