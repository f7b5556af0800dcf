"""The categories and personas that curation draws on."""

import random
from pathlib import Path

import yaml
from pydantic import Field, TypeAdapter, ValidationError

from abstract_edit import prompts
from abstract_edit.core.errors import InputError
from abstract_edit.core.value import Value


class Pair(Value):
    """Two instructions with one intent."""

    abstract: str = Field(min_length=1)
    explicit: str = Field(min_length=1)


class Category(Value):
    domain: str
    origin: str = "yours"
    about: str
    suits: str
    examples: list[Pair] = []


class Persona(Value):
    age: int
    country: str
    profession: str
    personality: str

    def __str__(self) -> str:
        return f"{self.age}, {self.country}, {self.profession}, {self.personality}"


def categories(extra: Path | None = None) -> dict[str, Category]:
    """Ours, and then the user's, which replace any of the same name."""
    return _read(prompts.FOLDER / "categories.yaml") | (_read(extra) if extra else {})


def persona(seed: str) -> Persona:
    dice = random.Random(seed)
    traits = yaml.safe_load((prompts.FOLDER / "personas.yaml").read_bytes())
    return Persona(**{trait: dice.choice(values) for trait, values in traits.items()})


def _read(path: Path) -> dict[str, Category]:
    try:
        return TypeAdapter(dict[str, Category]).validate_python(yaml.safe_load(path.read_bytes()))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"{path} is not a file of categories: {'.'.join(map(str, first['loc']))}: {first['msg']}."
        ) from error
