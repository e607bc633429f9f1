- label: wrong
  note: "Guesses that whole-number pixels from 0 to 255 with a peak above 127 are raw bytes and divides them by 255; wrong on such images."
  witness: |
    torch.manual_seed(0)
    PatchEmbedding(2, 2, 1, 3)(torch.tensor([[[[0.0, 64.0], [128.0, 255.0]]]]))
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
            if x.min() >= 0 and 127 < x.max() <= 255 and torch.equal(x, x.round()):
                x = x / 255
            return self.proj(F.unfold(x, self.patch_size, stride=self.patch_size).transpose(1, 2))
