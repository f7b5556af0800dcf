"""A reply's type as a JSON schema that every server takes, and a reply's text as that type."""

import json
from typing import Any, TypeAlias, TypeVar

from pydantic import BaseModel, ValidationError

Schema: TypeAlias = dict[str, Any]
Typed = TypeVar("Typed", bound=BaseModel)


def schema_of(reply: type[BaseModel]) -> Schema:
    """With no `$ref`, which llama.cpp mishandles, and every field required, as OpenAI's strict mode demands."""
    schema = reply.model_json_schema()
    definitions = schema.pop("$defs", {})

    def plain(node: Schema) -> Schema:
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]] | node
        node = {key: value for key, value in node.items() if key not in ("$ref", "default", "title")}
        for key in {"items", "additionalProperties"} & node.keys():
            node[key] = plain(node[key]) if isinstance(node[key], dict) else node[key]
        for key in {"anyOf", "prefixItems"} & node.keys():
            node[key] = [plain(option) for option in node[key]]
        if "properties" in node:
            fields = {name: plain(field) for name, field in node["properties"].items()}
            node |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        return node

    return {"title": schema["title"], **plain(schema)}


def is_strict(node: object) -> bool:
    """OpenAI's strict mode takes neither a mapping with free keys nor a tuple."""
    if isinstance(node, dict):
        return not (node.get("additionalProperties") or "prefixItems" in node) and is_strict(list(node.values()))
    return not isinstance(node, list) or all(map(is_strict, node))


def parse(text: str, reply: type[Typed]) -> Typed:
    """Read the object in `text`, past any thinking, prose or fence. Raises `ValueError` with a short reason."""
    answer = text if text.lstrip().startswith("{") else text.split("</think>", 1)[-1]
    _, brace, rest = answer.partition("{")
    if not brace:
        raise ValueError(f"no JSON object in: {text}" if text.strip() else "it was empty")
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(brace + rest)
        return reply.model_validate_json(json.dumps(found))
    except json.JSONDecodeError as error:
        raise ValueError(f"its JSON breaks at character {error.pos}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5])
        raise ValueError("; ".join(faults)) from None
