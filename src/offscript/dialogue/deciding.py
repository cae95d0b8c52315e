"""The skills take their moves: the one in focus, then those that it hands over to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.expectations import Skills, is_waiting, leader_of
from offscript.dialogue.moves import Move
from offscript.dialogue.outcome import Outcome
from offscript.dialogue.revisions import resume, switch
from offscript.dialogue.skill import Context, Step
from offscript.dialogue.variables import Values, Variables
from offscript.dialogue.visitor import learning

MAX_HANDOVERS = 20


@dataclass(frozen=True)
class Deciding:
    skills: Skills
    variables: Variables

    def decide(self, outcome: Outcome, before: Agenda, moves: Sequence[Move], context: Context) -> Outcome:
        """The skill in focus takes the moves. Then a task that it only held up is resumed."""
        first = leader_of(self.skills, outcome.state.agenda)
        is_visit = before.focus is not None and before.focus.skill != first
        is_held = is_visit and is_waiting(self.skills, before.focus)
        is_aside = is_held and all(move.is_question for move in moves)

        outcome, step = self._take(replace(outcome, source=self.skills[first].kind), first, moves, context)
        handovers = [] if is_aside else list(step.handovers)
        for _ in range(MAX_HANDOVERS):
            if not handovers:
                break
            handover = handovers.pop(0)
            outcome, step = self._take(outcome, handover.skill, handover.moves, context)
            handovers += step.handovers

        is_over = step.finished and bool(outcome.finished)
        if not (is_aside or is_over or (is_held and not step.question)):
            return replace(outcome, acts=outcome.acts + step.question)
        state, resumed = resume(self.skills, outcome.state)
        if is_aside and before.task_of(first) is None:
            # A task that was begun only to answer a question is not one to come back to.
            state = replace(state, agenda=state.agenda.ending(first))
        return replace(outcome, state=state, acts=outcome.acts + (resumed or step.question))

    def _take(
        self, outcome: Outcome, skill: str, moves: Sequence[Move], context: Context
    ) -> tuple[Outcome, Step[object]]:
        state = switch(self.skills, outcome.state, skill)[0]
        task, *others = state.agenda.tasks
        running = tuple(other.skill for other in others if not other.finished)
        told = self.variables.set_by(context.reading) if context.reading else {}
        variables = self.variables.known(state.variables | self.held(others) | told | outcome.variables)
        held = state.agenda.interrupted
        is_held = held is not None and is_waiting(self.skills, held)
        asking = self.skills[held.skill].view(held.memory).asking if held and is_held else None
        step = self.skills[skill].take(
            task.memory, moves, replace(context, running=running, asking=asking, variables=variables)
        )
        dropped = {None: (), "task": running[:1], "conversation": [other.skill for other in others]}[
            step.clears
        ]
        agenda = Agenda(
            (Task(skill, step.memory, step.finished), *(one for one in others if one.skill not in dropped))
        )
        has_ended = step.finished and (not task.finished or bool(step.effects))
        return replace(
            outcome,
            state=replace(
                state,
                agenda=agenda,
                variables={**state.variables, **step.variables},
                told=learning(state.told, step.told),
            ),
            about=outcome.about + step.about,
            variables={**outcome.variables, **step.variables},
            acts=outcome.acts + step.acts,
            effects=outcome.effects + step.effects,
            finished=(*outcome.finished, skill) if has_ended else outcome.finished,
            achieved=outcome.achieved or step.achieved,
        ), step

    def held(self, tasks: Sequence[Task]) -> Values:
        """The variables that are steps of an unfinished plan, as that has them."""
        running = (task for task in reversed(tasks) if self.variables.specs and not task.finished)
        views = (self.skills[task.skill].view(task.memory) for task in running)
        return self.variables.of_steps(
            {key: (view.slots or {}).get(key) for view in views for key in view.steps}
        )
