"""From tokens to dollars."""

from dataclasses import dataclass

from abstract_edit.core.usage import Bill, Price
from abstract_edit.models.endpoint import Rates


@dataclass(frozen=True)
class Tokens:
    """What a call used, or could use. Each count of image tokens is a part of the total before it."""

    input: int
    output: int
    image_input: int = 0
    image_output: int = 0


def most_tokens(*texts: str) -> int:
    """A bound that holds for any tokeniser and language: a token is at least one byte."""
    return sum(len(text.encode(errors="replace")) for text in texts)


def likely_tokens(characters: int, images: int) -> float:
    """A prompt's length, on the high side for English, with an image at the 768 tokens that Ollama allows it."""
    return characters / 3.5 + 768 * images


@dataclass(frozen=True)
class Tariff:
    """One model's price: the user's own if they gave one, otherwise the one that genai-prices ships."""

    model: str
    provider: str | None
    rates: Rates | None = None

    def cost(self, tokens: Tokens) -> float | None:
        if self.rates is None:
            return self._listed_cost(tokens)
        image_rate = self.rates.output if self.rates.image_output is None else self.rates.image_output
        text_output = tokens.output - tokens.image_output
        return (
            tokens.input * self.rates.input + text_output * self.rates.output + tokens.image_output * image_rate
        ) / 1e6

    def worst(self, most: Tokens) -> float | None:
        """The cost of `most`, whether or not its image tokens turn out to be images."""
        as_given, as_text = self.cost(most), self.cost(Tokens(most.input, most.output))
        return None if as_given is None or as_text is None else max(as_given, as_text)

    def price(self, typical: Tokens, most: Tokens) -> Price | None:
        usual, worst = self.cost(typical), self.worst(most)
        return None if usual is None or worst is None else Price(typical=min(usual, worst), worst=worst)

    def bill(self, tokens: Tokens) -> Bill:
        return Bill(cost_usd=self.cost(tokens), input_tokens=tokens.input, output_tokens=tokens.output)

    def _listed_cost(self, tokens: Tokens) -> float | None:
        from genai_prices import Usage, calc_price

        usage = Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            input_image_tokens=tokens.image_input,
            output_image_tokens=tokens.image_output,
        )
        try:
            return float(calc_price(usage, self.model, provider_id=self.provider).total_price)
        except LookupError:
            return None
