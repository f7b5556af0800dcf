"""What short texts mean, as vectors that lie close for paraphrases and translations."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from abstract_edit.perception.weights import loading, model_folder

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
        from tokenizers import Tokenizer

        folder = model_folder(REPO, ["config.json", "tokenizer.json", "model.safetensors"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.enable_padding()
        with loading():
            from transformers import BertModel

            self._model = BertModel.from_pretrained(folder)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.empty((len(texts), self._model.config.hidden_size), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), _BATCH):
            batch = by_length[start : start + _BATCH]
            vectors[batch] = self._embed_batch([texts[index] for index in batch])
        return vectors

    def _embed_batch(self, texts: list[str]) -> NDArray[np.float32]:
        import torch

        encoded = self._tokenizer.encode_batch(texts)
        present = torch.tensor([each.attention_mask for each in encoded])
        with torch.inference_mode():
            states = self._model(torch.tensor([each.ids for each in encoded]), present).last_hidden_state
            return torch.nn.functional.normalize((states * present[..., None]).sum(1)).numpy()


@cache
def _encoder() -> _Encoder:
    return _Encoder()
