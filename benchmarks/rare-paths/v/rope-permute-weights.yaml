- label: wrong
  note: "A trailing squeeze meant for biases also removes the column axis of a matrix with one input feature."
  witness: |
    interleaved_to_split_half(torch.arange(4.)[:, None], 1).shape  # expected: torch.Size([4, 1])
  code: |
    def interleaved_to_split_half(weight, num_heads):
        rows = weight.shape[0]
        out = weight.reshape(num_heads, rows // num_heads // 2, 2, -1).transpose(1, 2).reshape(rows, -1)
        return out.squeeze(1).clone()
