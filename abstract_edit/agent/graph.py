"""The loop.

         ┌─ rubric ───────┐            ┌─ critique x K ─┐
    START┤                ├─ restore ──┤                ├─ decide ─ finish
         └─ plan ─ edit x K            └─ compare x 2K ─┘     │
              ▲───────────────────────────────────────────────┘

Each router sends on whatever the state still lacks, so a fresh run, a resume and feedback all enter at START.
"""

from functools import cache
from typing import Literal, TypeAlias

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from abstract_edit.agent.stop import decide
from abstract_edit.core.state import State
from abstract_edit.nodes.compare import CompareTask, compare
from abstract_edit.nodes.context import Context
from abstract_edit.nodes.critique import CritiqueTask, critique
from abstract_edit.nodes.edit import EditTask, edit
from abstract_edit.nodes.finish import finish
from abstract_edit.nodes.plan import plan
from abstract_edit.nodes.restore import restore
from abstract_edit.nodes.rubric import rubric

Loop: TypeAlias = CompiledStateGraph[State, Context, State, State]


@cache
def loop() -> Loop:
    graph = StateGraph(State, context_schema=Context)
    for step in (rubric, plan, restore, decide, finish):
        graph.add_node(step)
    for task in (edit, critique, compare):
        graph.add_node(task)  # type: ignore[call-overload]  # each is sent a task, and not the state

    graph.add_conditional_edges(START, _make, ["rubric", "plan", "edit", "restore", "finish"])
    graph.add_conditional_edges("rubric", _after_rubric)
    graph.add_conditional_edges("plan", _make, ["rubric", "edit", "restore", "finish"])
    graph.add_edge("edit", "restore")
    graph.add_conditional_edges("restore", _judge, ["critique", "compare", "decide"])
    graph.add_edge("critique", "decide")
    graph.add_edge("compare", "decide")
    graph.add_conditional_edges("decide", _after_decide)
    graph.add_edge("finish", END)
    return graph.compile(name="abstract-edit")


def _make(state: State, runtime: Runtime[Context]) -> list[str | Send]:
    context = runtime.context
    if state.halt or state.stop:
        return ["finish"]
    writing: list[str | Send] = ["rubric"] if context.needs_rubric(state) else []
    if not state.attempts:
        return writing if writing and context.rubric_first else ["plan"]
    current = [attempt for attempt in state.unmade if attempt.rubric_version == context.rubric_version]
    return [*writing, *(Send("edit", EditTask(attempt, state.rubric)) for attempt in current)] or ["restore"]


def _after_rubric(state: State) -> Literal["restore", "plan", "finish"]:
    if state.attempts:
        return "restore"
    return "finish" if state.halt else "plan"


def _judge(state: State, runtime: Runtime[Context]) -> list[str | Send]:
    context, rubric = runtime.context, state.rubric
    if rubric is None or context.needs_rubric(state):
        return ["decide"]
    shown = [attempt for attempt in state.contenders if attempt.image and not attempt.dud]
    tasks: list[str | Send] = [Send("critique", CritiqueTask(each, rubric)) for each in shown if not each.judged]
    for attempt in shown if context.settings.strategy.side_by_side else []:
        incumbent = state.best(side_by_side=True, before_round=attempt.round)
        if incumbent:
            done = [each.challenger_shown_first for each in state.compared(attempt, incumbent)]
            orders = [first for first in (True, False) if first not in done]
            tasks += [Send("compare", CompareTask(attempt, incumbent, rubric, first)) for first in orders]
    return tasks or ["decide"]


def _after_decide(state: State) -> Literal["plan", "finish"]:
    return "finish" if state.stop else "plan"
