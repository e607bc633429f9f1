- label: right
  note: "One-patch and one-pixel paths, gather index buffer in training, convolution in eval mode."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            assert img_size % patch_size == 0
            P, C, n = patch_size, in_channels, img_size // patch_size
            self.P, self.image_shape = P, (C, img_size, img_size)
            self.num_patches = n * n
            self.proj = nn.Linear(C * P * P, embed_dim)
            index = torch.arange(C * img_size ** 2).view(C, n, P, n, P).permute(1, 3, 0, 2, 4).reshape(n * n, -1)
            self.register_buffer("index", index, persistent=False)

        def forward(self, x):
            if tuple(x.shape[1:]) != self.image_shape:
                raise ValueError("wrong image shape")
            if self.num_patches == 1:
                return self.proj(x.flatten(1)).unsqueeze(1)
            if self.P == 1:
                return self.proj(x.flatten(2).transpose(1, 2))
            if not self.training:
                kernel = self.proj.weight.reshape(-1, x.shape[1], self.P, self.P)
                return F.conv2d(x, kernel, self.proj.bias, stride=self.P).flatten(2).transpose(1, 2)
            return self.proj(x.flatten(1)[:, self.index])
