"""A FastAPI service that answers with a line of JSON for each step, and then one with the record and the picture.

python demos/service.py
curl -N http://127.0.0.1:8000/edits -F photo=@room.jpg -F request="make it cozier"
"""

import asyncio
import base64
import json
import threading
from collections.abc import AsyncIterator
from typing import Annotated

import uvicorn
from fastapi import FastAPI, File, Form, Request
from fastapi.responses import JSONResponse, StreamingResponse

from abstract_edit import AbstractEditError, Result, Studio
from abstract_edit.api.narration import describe
from abstract_edit.core.errors import BudgetError, InputError, OutOfReachError, RefusalError
from abstract_edit.core.events import AttemptMade, Event

STATUSES = {InputError: 422, OutOfReachError: 422, RefusalError: 422, BudgetError: 503}


def service(studio: Studio, most_bytes: int = 30_000_000) -> FastAPI:
    """Every client shares the studio's models and its budget. Nothing is kept on disk."""
    app = FastAPI(title="abstract-edit", max_body_size=most_bytes)

    @app.exception_handler(AbstractEditError)
    def explain(_: Request, error: AbstractEditError) -> JSONResponse:
        status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 502)
        return JSONResponse({"detail": str(error)}, status)

    @app.post("/edits")
    async def edit(
        client: Request, photo: Annotated[bytes, File()], request: Annotated[str, Form()]
    ) -> StreamingResponse:
        cancel = threading.Event()
        client.state.leaving = asyncio.ensure_future(client.receive())  # after the body, only a disconnection can come
        client.state.leaving.add_done_callback(lambda _: cancel.set())
        events = studio.astream(photo, request, cancel=cancel)

        # The answer starts with the first picture. Until then, a failure can still be an HTTP status.
        opening = []
        async for event in events:
            opening.append(event)
            if isinstance(event, AttemptMade) and event.image:
                break
        return StreamingResponse(lines(opening, events), media_type="application/x-ndjson")

    return app


async def lines(opening: list[Event | Result], rest: AsyncIterator[Event | Result]) -> AsyncIterator[str]:
    for event in opening:
        yield line(event)
    try:
        async for event in rest:
            yield await asyncio.to_thread(line, event)
    except AbstractEditError as error:
        yield json.dumps({"error": str(error)}) + "\n"


def line(event: Event | Result) -> str:
    if not isinstance(event, Result):
        return json.dumps({"progress": describe(event)}) + "\n"
    file = event.best.encode(event.record.export)
    picture = {"suffix": file.suffix, "image": base64.b64encode(file.data).decode()}
    return json.dumps({"record": event.record.model_dump(mode="json"), **picture}) + "\n"


if __name__ == "__main__":
    uvicorn.run(service(Studio(budget=5)), host="127.0.0.1", port=8000, limit_concurrency=16)
