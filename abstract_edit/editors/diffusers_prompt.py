"""Fitting a plan to what a pipeline's text encoder reads. Left alone, a pipeline cuts the rest off unseen."""

import bisect
import inspect
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Fitted:
    text: str
    dropped: str = ""


def fit(sentences: Sequence[str], fits: Callable[[str], bool]) -> Fitted:
    """As many whole sentences as fit, from the first. If not even one does, as many of its words."""
    whole = "\n".join(sentences)
    if fits(whole):
        return Fitted(whole)
    count = bisect.bisect(range(1, len(sentences)), False, key=lambda each: not fits("\n".join(sentences[:each])))
    text = "\n".join(sentences[:count]) if count else _opening(sentences[0], fits)
    return Fitted(text, whole[len(text) :].strip())


def _opening(sentence: str, fits: Callable[[str], bool]) -> str:
    length = bisect.bisect(range(1, len(sentence)), False, key=lambda each: not fits(sentence[:each]))
    words = sentence[: length + 1].rpartition(" ")[0]
    return words if len(words) > length / 2 and fits(words) else sentence[:length]  # some scripts have no spaces


@dataclass(frozen=True)
class Prompt:
    text: str
    arguments: dict[str, str]
    notes: tuple[str, ...] = ()


def prompt_for(pipeline: Any, sentences: Sequence[str], *, reads_any_length: bool) -> Prompt:
    """Counted by the pipeline's own tokenizer. Of several, the last reads the most."""
    names = ("tokenizer", "tokenizer_2", "tokenizer_3")
    found = [each for name in names if (each := getattr(pipeline, name, None)) is not None]
    tokenizers = [getattr(each, "tokenizer", each) for each in found]  # FLUX.2 dev's is a processor that holds one
    sentences = [_plain(sentence, tokenizers) for sentence in sentences]
    if reads_any_length or not tokenizers:
        return Prompt("\n".join(sentences), {"prompt": "\n".join(sentences)})
    parameters = inspect.signature(pipeline.__call__).parameters
    stated = parameters["max_sequence_length"].default if "max_sequence_length" in parameters else None
    limit = stated or getattr(pipeline, "tokenizer_max_length", None) or tokenizers[-1].model_max_length
    fitted = fit(sentences, lambda text: _count(tokenizers[-1], text) <= limit)
    arguments = {"prompt": fitted.text}
    if len(tokenizers) == 2 and "prompt_2" in parameters:  # FLUX.1: CLIP takes the gist, and T5 reads it all
        gist = fit(sentences, lambda text: _count(tokenizers[0], text) <= tokenizers[0].model_max_length)
        arguments = {"prompt": gist.text, "prompt_2": fitted.text}
    if not fitted.dropped:
        return Prompt(fitted.text, arguments)
    dropped = textwrap.wrap(fitted.dropped, 200, max_lines=1, placeholder=" ...")[0]
    return Prompt(fitted.text, arguments, (f"The editor reads {limit} tokens, so this was left out: {dropped}",))


def _count(tokenizer: Any, text: str) -> int:
    if tokenizer.chat_template:
        message = {"role": "user", "content": text}
        text = tokenizer.apply_chat_template(
            [message], tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
    return len(tokenizer(text, verbose=False).input_ids)


def _plain(text: str, tokenizers: Sequence[Any]) -> str:
    """Words that spell a control token, such as `<|image_pad|>`, stay words."""
    for tokenizer in tokenizers:
        for token in tokenizer.added_tokens_decoder.values():
            if token.special and token.content.startswith("<"):
                text = text.replace(token.content, f"< {token.content[1:]}")
    return text
