- label: wrong
  note: "Takes an RGB batch whose last axis is 3 for channels-last, which scrambles 3 x 3 images."
  witness: |
    import torch
    PatchEmbedding(3, 1, 3, 2)(torch.arange(27.0).view(1, 3, 3, 3))[0, 1]
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.in_channels = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.in_channels == 3:  # NHWC, as from Keras or PIL
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.patch_size, stride=self.patch_size).transpose(1, 2))
