import torch

from harness.author import mistake, right


def beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = [(0.0, [start_token])], []
    for _ in range(max_len):
        extensions = [
            (total + log_prob, [*tokens, token])
            for total, tokens in live
            for token, log_prob in enumerate(log_prob_fn(torch.tensor(tokens)).tolist())
        ]
        live = []
        for total, tokens in sorted(extensions, reverse=True)[:beam_width]:
            (finished if tokens[-1] == eos_token else live).append((total, tokens))
    _, tokens = max(live + finished)
    return tokens


@right
def with_tensors(log_prob_fn, start_token, max_len, beam_width, eos_token):
    beams, totals, results = torch.tensor([[start_token]]), torch.zeros(1), []
    while len(beams) and beams.shape[1] <= max_len:
        grid = totals[:, None] + torch.stack([log_prob_fn(beam) for beam in beams]).cpu()
        totals, places = grid.flatten().topk(beam_width)
        tokens = places % grid.shape[1]
        beams = torch.cat([beams[places // grid.shape[1]], tokens[:, None]], dim=1)
        ended = tokens == eos_token
        results += zip(totals[ended].tolist(), beams[ended].tolist(), strict=True)
        beams, totals = beams[~ended], totals[~ended]
    return max([*results, *zip(totals.tolist(), beams.tolist(), strict=True)])[1]


@right
def stopping_when_none_can_win(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = [(0.0, [start_token])], []
    for _ in range(max_len):
        live, ended = _split(_extend(log_prob_fn, live)[:beam_width], eos_token)
        finished += ended
        if finished and max(live + finished) in finished:  # totals can only fall
            break
    return max(live + finished)[1]


@mistake("Only the best token is followed at each step. Keep beam_width sequences.")
def greedy(log_prob_fn, start_token, max_len, beam_width, eos_token):
    return beam_search(log_prob_fn, start_token, max_len, 1, eos_token)


@mistake("There is one round too few. max_len counts the tokens after start_token.")
def start_counted(log_prob_fn, start_token, max_len, beam_width, eos_token):
    return beam_search(log_prob_fn, start_token, max_len - 1, beam_width, eos_token)


@mistake("start_token is missing from the result.")
def start_left_out(log_prob_fn, start_token, max_len, beam_width, eos_token):
    return beam_search(log_prob_fn, start_token, max_len, beam_width, eos_token)[1:]


@mistake("Beams are extended past EOS. Set them aside when they reach it.")
def eos_ignored(log_prob_fn, start_token, max_len, beam_width, eos_token):
    return beam_search(log_prob_fn, start_token, max_len, beam_width, None)


@mistake("log_prob_fn is given only the last token. It needs the whole prefix.")
def last_token_only(log_prob_fn, start_token, max_len, beam_width, eos_token):
    return beam_search(lambda p: log_prob_fn(p[-1:]), start_token, max_len, beam_width, eos_token)


@mistake("A finished beam is preferred to a better one that is still live. The best total wins.")
def finished_preferred(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = _search(log_prob_fn, start_token, max_len, beam_width, eos_token)
    return max(finished or live)[1]


@mistake(
    "The winner is chosen by its total per token, which is length normalisation. This problem "
    "asks for the best total, with no penalty for length."
)
def length_normalised(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = _search(log_prob_fn, start_token, max_len, beam_width, eos_token)
    return max(live + finished, key=lambda beam: beam[0] / len(beam[1]))[1]


@mistake(
    "Finished beams still compete for places, and can be pushed out. That is a common variant; "
    "this problem asks you to set them aside for good."
)
def finished_compete(log_prob_fn, start_token, max_len, beam_width, eos_token):
    beams = [(0.0, [start_token])]
    for _ in range(max_len):
        live, ended = _split(beams, eos_token)
        beams = sorted(_extend(log_prob_fn, live) + ended, reverse=True)[:beam_width]
    return beams[0][1]


@mistake(
    "The width shrinks with each finished beam. That is a common variant; in this problem every "
    "round keeps beam_width."
)
def width_shrinks(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = [(0.0, [start_token])], []
    for _ in range(max_len):
        live, ended = _split(_extend(log_prob_fn, live)[: beam_width - len(finished)], eos_token)
        finished += ended
    return max(live + finished)[1]


@mistake("Every extension by EOS is set aside. Only those among the beam_width best should be.")
def every_eos_kept(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = [(0.0, [start_token])], []
    for _ in range(max_len):
        live, ended = _split(_extend(log_prob_fn, live), eos_token)
        live, finished = live[:beam_width], finished + ended
    return max(live + finished)[1]


def _extend(log_prob_fn, live):
    extensions = [
        (total + log_prob, [*tokens, token])
        for total, tokens in live
        for token, log_prob in enumerate(log_prob_fn(torch.tensor(tokens)).tolist())
    ]
    return sorted(extensions, reverse=True)


def _split(beams, eos_token):
    ended = [beam for beam in beams if beam[1][-1] == eos_token]
    return [beam for beam in beams if beam not in ended], ended


def _search(log_prob_fn, start_token, max_len, beam_width, eos_token):
    live, finished = [(0.0, [start_token])], []
    for _ in range(max_len):
        live, ended = _split(_extend(log_prob_fn, live)[:beam_width], eos_token)
        finished += ended
    return live, finished
