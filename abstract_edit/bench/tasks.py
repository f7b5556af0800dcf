"""One instruction through one editor, or one picture made elsewhere, and then before the judge."""

from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Image

from abstract_edit.api.options import EditOptions
from abstract_edit.api.specs import CriticChoice
from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import BlindJudge, digest, recipe, run_to_the_end
from abstract_edit.core.errors import AbstractEditError, InputError, OutOfReachError
from abstract_edit.core.protocols import about
from abstract_edit.core.trial import Baselines, Mode, Trial, Wording
from abstract_edit.imaging.opening import open_photo
from abstract_edit.store import FolderStore

TRIALS = "trials"


@dataclass(frozen=True)
class Instruction:
    case: str
    photo: Path
    wording: Wording
    request: str
    domain: str | None
    category: str | None


@dataclass(frozen=True)
class Task:
    instruction: Instruction
    folder: Path
    judge: CriticChoice
    options: EditOptions
    given: tuple[str, Path] | None = None
    """The name of an editor that ran elsewhere, and its picture."""

    @property
    def name(self) -> str:
        return f"{self.instruction.photo.name}, {self.instruction.wording}"


def perform(studio: Studio, task: Task) -> list[Trial]:
    """Store a trial for each mode. An editor that fails or declines has a trial too, with no picture."""
    asked, store, judge = task.instruction, FolderStore(task.folder), studio.with_judge(task.judge)
    original = open_photo(asked.photo).working_copy()
    blind = BlindJudge(judge, original, asked.request, task.folder)
    trials = []
    for mode, picture in _pictures(studio, task, original).items():
        trial = Trial(
            **{name: value for name, value in vars(asked).items() if name != "photo"},
            photo=digest(original),
            editor=task.given[0] if task.given else about(studio.crew.editor).name,
            mode=mode,
            judge=about(judge.crew.critic).name,
        )
        name = f"{TRIALS}/{digest(trial.case, trial.wording, trial.system)}"
        if isinstance(picture, str):
            trial = trial.model_copy(update={"error": picture})
        else:
            store.put_image(f"{name}.png", picture)
            judged, baselines = blind.score(picture).critique, _baselines(original, picture, asked.request)
            trial = trial.model_copy(update={"image": f"{name}.png", "judged": judged, "baselines": baselines})
        store.put_value(f"{name}.json", trial)
        trials.append(trial)
    return trials


def _pictures(studio: Studio, task: Task, original: Image) -> dict[Mode, Image | str]:
    """Each mode's picture, or why there is none. The single pass is the loop's own round 1."""
    asked = task.instruction
    if task.given:
        try:
            return {"given": open_photo(task.given[1]).working_copy()}
        except InputError as error:
            return {"given": str(error)}
    modes: list[Mode] = ["single pass"] if task.options.get("rounds") == 1 else ["single pass", "loop"]
    run_dir = task.folder / "runs" / digest(asked.case, original, asked.request, recipe(studio, task.options))
    try:
        result = run_to_the_end(studio, asked.photo, asked.request, task.options, run_dir)
    except OutOfReachError as error:
        return dict.fromkeys(modes, str(error))
    if isinstance(result, AbstractEditError):
        return dict.fromkeys(modes, str(result))
    lost = result.attempts[0].error or "The picture was blank."
    made = zip(modes, (result.single_pass, result.best), strict=False)
    return {mode: picture.photo.working_copy() if picture else lost for mode, picture in made}


def _baselines(original: Image, picture: Image, request: str) -> Baselines:
    from abstract_edit.perception.embeddings import dino_features, image_text_similarity, perceptual_distance

    return Baselines(
        similarity_change=image_text_similarity(picture, request) - image_text_similarity(original, request),
        distance=perceptual_distance(original, picture),
        features=dino_features([picture])[0].astype(float).round(5).tolist(),
    )


def stored_trials(folder: Path) -> list[Trial]:
    store = FolderStore(folder)
    try:
        return [store.value(key, Trial) for key in store.keys(TRIALS) if key.endswith(".json")]
    except ValueError as error:
        raise InputError(f"{store.path(TRIALS)} holds a file that is not a trial: move it away.") from error
