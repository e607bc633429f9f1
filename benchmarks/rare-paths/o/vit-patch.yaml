- label: wrong
  note: "Guesses channels-last when the last axis is 3 and equals in_channels; wrong for 3x3 RGB images."
  witness: |
    m=PatchEmbedding(3,3,3,1); x=torch.arange(27.).view(1,3,3,3); m(x)-m.proj(x.flatten())  # expected: 0
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.p, self.c, self.num_patches = patch_size, in_channels, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)
        def forward(self, x):
            if x.shape[-1] == self.c == 3:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.p, stride=self.p).transpose(1, 2))
