"""From what a user chose, by argument or variable, to back ends. Nothing here loads a model or makes a call."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypeAlias, cast

from abstract_edit.core.errors import InputError
from abstract_edit.core.protocols import Crew, Critic, Editor, Planner, Segmenter, about
from abstract_edit.critics.vlm import VlmCritic
from abstract_edit.models import gemini, openai
from abstract_edit.models.chat import Chat, any_chat
from abstract_edit.models.endpoint import Endpoint, Rates
from abstract_edit.planners.vlm import VlmPlanner

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Role: TypeAlias = Literal["editor", "critic", "planner", "judge"]
EditorChoice: TypeAlias = "str | Editor"
CriticChoice: TypeAlias = "str | Critic | BaseChatModel"
PlannerChoice: TypeAlias = "str | Planner | BaseChatModel"

_CHATS = {"gemini": gemini.gemini_chat, "openai": openai.openai_chat, "ollama": openai.ollama_chat}
_DEFAULT_CHATS = {"gemini": gemini.DEFAULT_MODEL, "openai": openai.DEFAULT_MODEL}
_EDITOR_SPECS = "grade, gemini[:MODEL], openai[:MODEL] or diffusers[:PRESET_REPO_OR_FOLDER]"
_CRITIC_SPECS = "local, gemini[:MODEL], openai[:MODEL] or ollama:MODEL"


@dataclass(frozen=True)
class Connections:
    """How to reach each role's service."""

    timeout: float = 120
    prices: Mapping[str, Rates] = field(default_factory=dict)
    endpoints: Mapping[Role, Endpoint] = field(default_factory=dict)

    def endpoint(self, role: Role, vendor: str, model: str | None) -> Endpoint:
        """A price may be given under the model's name or its whole spec."""
        endpoint = self.endpoints.get(role) or Endpoint(
            base_url=_variable(f"{role}_BASE_URL"), api_key=_variable(f"{role}_API_KEY"), timeout=self.timeout
        )
        names = (f"{vendor}:{model}", model or vendor)
        rates = next((self.prices[name] for name in names if name in self.prices), None)
        return replace(endpoint, rates=rates) if rates else endpoint

    def has_own(self, role: Role) -> bool:
        return role in self.endpoints or bool(_variable(f"{role}_BASE_URL") or _variable(f"{role}_API_KEY"))


def build_crew(
    editor: "EditorChoice | None",
    critic: "CriticChoice | None",
    planner: "PlannerChoice | None",
    connections: Connections,
) -> Crew:
    """A hosted editor brings its vendor's critic unless one is named, and the planner follows the critic."""
    from abstract_edit.perception.segmenter import LocalSegmenter

    segmenter = LocalSegmenter()
    editor = editor or _variable("EDITOR") or "grade"
    vendor = _split(editor)[0] if isinstance(editor, str) else None
    named_critic = critic or _variable("CRITIC")
    critic = named_critic or (vendor if vendor in ("gemini", "openai") else "local")
    built_editor = build_editor(editor, connections, segmenter)
    # A critic that the editor brought is reached as the editor is: the photo goes to no second place unasked.
    follows_editor = not named_critic and not connections.has_own("critic")
    built_critic = build_critic(critic, connections, segmenter, "editor" if follows_editor else "critic")
    planner = planner or _variable("PLANNER")
    if planner is None and isinstance(built_critic, VlmCritic) and not connections.has_own("planner"):
        return Crew(built_editor, built_critic, VlmPlanner(built_critic.chat), segmenter)
    return Crew(built_editor, built_critic, _planner(planner or critic, connections, segmenter), segmenter)


def build_editor(choice: EditorChoice, connections: Connections, segmenter: Segmenter) -> Editor:
    if not isinstance(choice, str):
        _require(choice, "an editor", "edit")
        return choice
    match _split(choice):
        case "grade", None:
            from abstract_edit.editors.grade import GradeEditor

            return GradeEditor(segmenter)
        case "gemini", model:
            from abstract_edit.editors.gemini import DEFAULT_MODEL, GeminiEditor

            return GeminiEditor(model, connections.endpoint("editor", "gemini", model or DEFAULT_MODEL))
        case "openai", model:
            from abstract_edit.editors.openai import DEFAULT_MODEL, OpenAIEditor

            return OpenAIEditor(model, connections.endpoint("editor", "openai", model or DEFAULT_MODEL))
        case "diffusers", model:
            from abstract_edit.editors.diffusers import DiffusersEditor

            return DiffusersEditor(model)
    raise InputError(f"Unknown editor {choice!r}: use {_EDITOR_SPECS}.")


def build_critic(choice: CriticChoice, connections: Connections, segmenter: Segmenter, role: Role = "critic") -> Critic:
    if _is_local(choice):
        from abstract_edit.critics.local import LocalCritic

        return LocalCritic(segmenter)  # type: ignore[arg-type]
    if isinstance(choice, str) or hasattr(choice, "invoke"):
        return VlmCritic(_chat(choice, connections, role))
    _require(choice, "a critic", "write_rubric", "critique", "compare")
    return choice


def services(*backends: object) -> list[str]:
    """Everywhere that these back ends send a photo."""
    return list(dict.fromkeys(service for backend in backends if (service := about(backend).service)))


def _planner(choice: object, connections: Connections, segmenter: Segmenter) -> Planner:
    if _is_local(choice):
        from abstract_edit.editors.grade import GradeEditor
        from abstract_edit.planners.local import LocalPlanner

        return LocalPlanner(GradeEditor(segmenter))
    if isinstance(choice, str) or hasattr(choice, "invoke"):
        return VlmPlanner(_chat(choice, connections, "planner"))
    if hasattr(choice, "plan"):
        return cast(Planner, choice)
    raise InputError(f"{type(choice).__name__} has no plan method: add one, or pass planner= as well.")


def _chat(choice: object, connections: Connections, role: Role) -> Chat:
    if not isinstance(choice, str):
        name = getattr(choice, "model_name", None) or getattr(choice, "model", None) or type(choice).__name__
        return any_chat(cast("BaseChatModel", choice), connections.endpoint(role, "langchain", str(name)))
    vendor, model = _split(choice)
    if vendor not in _CHATS:
        raise InputError(f"Unknown {'critic' if role == 'editor' else role} {choice!r}: use {_CRITIC_SPECS}.")
    return _CHATS[vendor](model, connections.endpoint(role, vendor, model or _DEFAULT_CHATS.get(vendor)))


def _is_local(choice: object) -> bool:
    return isinstance(choice, str) and _split(choice) == ("local", None)


def _split(spec: str) -> tuple[str, str | None]:
    vendor, _, model = spec.partition(":")
    return vendor.strip().lower(), model.strip() or None


def _variable(name: str) -> str | None:
    return os.environ.get(f"ABSTRACT_EDIT_{name.upper()}", "").strip() or None


def _require(backend: object, role: str, *methods: str) -> None:
    if missing := [method for method in methods if not hasattr(backend, method)]:
        raise InputError(f"{type(backend).__name__} is not {role}: it has no {missing[0]} method.")
