"""Render the winner and the single pass at full size, and write what was asked for."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from abstract_edit.api.order import Order, stored_path
from abstract_edit.api.result import Picture, Result
from abstract_edit.core.attempt import Attempt
from abstract_edit.core.record import Run, SinglePass
from abstract_edit.files import WriteError
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.restore import render
from abstract_edit.store import RECORD


def deliver(order: Order, record: Run, context: Context) -> Result:
    def picture(attempt: Attempt) -> Picture:
        rendering = partial(render, context, record.rubric, attempt)
        return Picture(attempt, rendering, context.abilities.generative, order.inputs)

    assert record.winner
    first, store, folder = record.attempts[0], order.store, order.folder
    best = picture(record.winner)
    single = best if first.id == record.best else picture(first) if first.image and first.dud != "blank" else None
    notes, output, result, single_pass = [*order.photo.notes], None, None, first.image

    if folder or order.output:
        pictures = [best, single] if folder and single and single is not best else [best]
        with ThreadPoolExecutor() as pool:
            files = list(pool.map(lambda each: each.encode(record.export), pictures))
        notes = [*best.photo.notes, *files[0].notes]
        if order.output:
            output = stored_path(order.output.write(files[0].data), folder)
        keys = [f"result{files[0].suffix}", f"single-pass{files[-1].suffix}"][: len(files)]
        try:
            for key, file in zip(keys, files, strict=True) if folder else ():
                store.put(key, file.data)
        except WriteError as error:
            if not output:
                raise
            notes.append(str(error))
        else:
            result, single_pass = (keys[0], keys[-1]) if folder else (None, single_pass)

    record = record.model_copy(
        update={
            "output": output,
            "result": result,
            "single_pass": SinglePass(image=single_pass if single else None, score=first.score),
            "notes": [*record.notes, *notes],
        }
    )
    try:
        store.put_value(RECORD, record)
    except WriteError as error:
        record = record.model_copy(update={"notes": [*record.notes, str(error)]})
    return Result(record, store, best, single, context.halted_by[0] if context.halted_by else None)
