"""What short texts mean, as vectors that lie close for paraphrases and translations."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from abstract_edit.perception.weights import model_folder

REPO = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_MOST_TOKENS = 64
_BATCH = 32

_lock = threading.Lock()


def embed_sentences(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit vector a text. Only the first fifty words or so of each are read."""
    with _lock:
        return _encoder().embed(texts)


class _Encoder:
    def __init__(self) -> None:
        import torch
        from safetensors.torch import load_file
        from tokenizers import Tokenizer
        from transformers import BertConfig, BertModel

        folder = model_folder(REPO, ["config.json", "tokenizer.json", "model.safetensors"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        # `from_pretrained` would draw a progress bar, which only a global switch turns off.
        with torch.device("meta"):
            self._model = BertModel(BertConfig.from_json_file(folder / "config.json")).eval()
        weights = load_file(folder / "model.safetensors")
        self._model.load_state_dict({name: weights[name] for name in self._model.state_dict()}, assign=True)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.empty((len(texts), self._model.config.hidden_size), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), _BATCH):
            batch = by_length[start : start + _BATCH]
            vectors[batch] = self._embed_batch([texts[index] for index in batch])
        return vectors

    def _embed_batch(self, texts: list[str]) -> NDArray[np.float32]:
        import torch

        encoded = [self._tokenizer.encode(text).ids for text in texts]
        tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids in encoded], batch_first=True)
        positions = torch.arange(tokens.shape[1])[None]
        present = positions < torch.tensor([len(ids) for ids in encoded])[:, None]
        with torch.inference_mode():
            states = self._model(
                tokens, attention_mask=present, token_type_ids=torch.zeros_like(tokens), position_ids=positions
            ).last_hidden_state
            return torch.nn.functional.normalize((states * present[..., None]).sum(1)).numpy()


@cache
def _encoder() -> _Encoder:
    return _Encoder()
