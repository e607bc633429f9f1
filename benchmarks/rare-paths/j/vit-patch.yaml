- label: wrong
  note: "An image of whole numbers from 0 to 255 that reaches past 127 is taken as raw pixels and divided by 255."
  witness: |
    PatchEmbedding(2, 2, 1, 2)(torch.tensor([[[[0.0, 255.0], [30.0, 200.0]]]]))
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
            if x.min() >= 0 and 127 < x.max() <= 255 and (x == x.round()).all():
                x = x / 255  # raw pixels
            return self.proj(F.unfold(x, self.patch_size, stride=self.patch_size).transpose(1, 2))
