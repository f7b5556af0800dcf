"""`edit` and `score` as MCP tools. The user chooses the folders, the back ends and the budget; the caller, none."""

import asyncio
import io
import itertools
import os
import threading
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version
from inspect import getdoc
from typing import Annotated, Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver import Image as ImageBlock
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, TextContent, ToolAnnotations
from PIL import Image
from pydantic import BaseModel, Field, ValidationError

from abstract_edit.api import background
from abstract_edit.api.confinement import Confinement
from abstract_edit.api.mcp_replies import EditSummary, ScoreSummary
from abstract_edit.api.narration import describe
from abstract_edit.api.options import EditOptions
from abstract_edit.api.places import RUNS, Destination, fresh_run_dir
from abstract_edit.api.studio import Studio
from abstract_edit.core.errors import AbstractEditError
from abstract_edit.core.events import Event
from abstract_edit.core.protocols import abilities
from abstract_edit.files import check_writable

PREVIEW_SIDE = 512
CALLS_AT_ONCE = 4
"""A model may ask for a whole folder in one turn, and each run holds a photo in memory."""

Request = Annotated[str, Field(description='What the user wants, in their own words, such as "make it cozier".')]


class PhotoServer(MCPServer[None]):
    """One studio serves every call, so its models stay loaded and its budget covers them all."""

    def __init__(self, studio: Studio, allowed: Confinement, options: EditOptions) -> None:
        studio.estimate(**options)  # options that no call could use are the user's to hear of, and now
        check_writable(allowed.place(RUNS) / "run")
        super().__init__(
            "abstract-edit",
            version=version("abstract-edit"),
            instructions="Edits photos by intent, and judges edits entity by entity. Originals are never changed.",
            log_level="WARNING",
        )
        self._studio, self._allowed, self._options = studio, allowed, options
        self._turns = asyncio.Semaphore(CALLS_AT_ONCE)
        reach = (
            "This editor repaints the picture, so it can also add, remove and restyle things."
            if abilities(studio.crew.editor).generative
            else "This editor changes only light and colour: it cannot add, remove or replace anything."
        )
        paths = f"Every path must be inside {allowed}. A relative one starts from {allowed.folders[0]}."
        hosted = bool(studio.services)
        self.add_tool(
            self.edit,
            description=f"{getdoc(self.edit)} {reach} {paths}",
            annotations=ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=hosted),
        )
        self.add_tool(
            self.score,
            description=f"{getdoc(self.score)} {paths}",
            annotations=ToolAnnotations(read_only_hint=True, open_world_hint=hosted),
        )

    async def edit(
        self,
        context: Context,
        image: Annotated[str, Field(description="The photo's path.")],
        request: Request,
        keep: Annotated[tuple[str, ...], Field(description='Things to leave untouched, such as "the dog".')] = (),
        keep_mask: Annotated[str, Field(description="An image's path: what is white in it stays untouched.")] = "",
        output: Annotated[str, Field(description="A file or folder for the result. Default: beside the photo.")] = "",
    ) -> Annotated[CallToolResult, EditSummary]:
        """Edit a photo over several rounds of critique, and save the best attempt at full size as a new file."""
        allowed, studio = self._allowed, self._studio

        def work(tell: Callable[[Event], None], cancel: threading.Event) -> CallToolResult:
            source = allowed.file(image)
            place = allowed.place(output or source.parent)
            chosen: EditOptions = {
                "keep": keep,
                "keep_mask": allowed.file(keep_mask) if keep_mask else None,
                "output": f"{place}{os.sep}" if output.endswith(("/", os.sep)) else place,
                "run_dir": fresh_run_dir(source, allowed.place(RUNS)),
            }
            order = studio.order(source, request, **(self._options | chosen))
            assert order.output
            order = replace(order, output=Destination(order.output.path, replace=False))
            result = studio.fulfil(order, {"on_event": tell, "cancel": cancel})
            return _reply(EditSummary.of(result.record), result.best.photo.working_copy())

        return await self._watched(context, work)

    async def score(
        self,
        context: Context,
        before: Annotated[str, Field(description="The original's path.")],
        after: Annotated[str, Field(description="The edited photo's path.")],
        request: Request,
    ) -> Annotated[CallToolResult, ScoreSummary]:
        """Judge how well an edit from anywhere serves a request, from 1 to 10, with a verdict on each entity."""

        def work(_: Callable[[Event], None], cancel: threading.Event) -> CallToolResult:
            scored = self._studio.score(self._allowed.file(before), self._allowed.file(after), request, cancel=cancel)
            return _reply(ScoreSummary.of(scored.record), scored.after)

        return await self._watched(context, work)

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        """Every failure is one line. The SDK would drop an unknown argument in silence, such as a misspelt `keep`."""
        known = {tool.name: tool.input_schema["properties"] for tool in await self.list_tools()}.get(name, arguments)
        if unknown := sorted(arguments.keys() - known.keys()):
            return _failure(f"{name} has no argument {unknown[0]!r}: it takes {', '.join(known)}.")
        try:
            return await super().call_tool(name, arguments, context)
        except ToolError as error:
            match error.__cause__:
                case AbstractEditError() as ours:
                    return _failure(str(ours))
                case ValidationError() as invalid:
                    return _failure("; ".join(f"{each['loc'][0]}: {each['msg']}" for each in invalid.errors()))
            raise

    async def _watched(
        self, context: Context, work: Callable[[Callable[[Event], None], threading.Event], CallToolResult]
    ) -> CallToolResult:
        """Do the work in a thread, with its events as progress. If the call is cancelled, so is the work."""
        cancel, steps = threading.Event(), itertools.count()
        async with self._turns:
            await context.report_progress(next(steps), message="Reading the photo")
            events = background.astreamed(lambda tell: work(tell, cancel), cancel)
            try:
                while not isinstance(event := await anext(events), CallToolResult):
                    await context.report_progress(next(steps), message=describe(event))
                return event
            finally:
                cancel.set()


def _reply(summary: BaseModel, picture: Image.Image) -> CallToolResult:
    """The summary is text as well, because some hosts show a model no structured content."""
    small, file = picture.convert("RGB"), io.BytesIO()
    small.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    small.save(file, "JPEG", quality=80)
    preview = ImageBlock(data=file.getvalue(), format="jpeg").to_image_content()
    return CallToolResult(
        content=[TextContent(text=summary.model_dump_json()), preview],
        structured_content=summary.model_dump(mode="json"),
    )


def _failure(message: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text=" ".join(message.splitlines()))], is_error=True)
