"""A step whose answers are worked out for the student's own rules."""

import random

from door.engine import Rules
from door.odds.counting import Indices
from door.ui.school.counting.steps.step import Step


class DerivedStep(Step):
    def __init__(self, rules: Rules, chance: random.Random, indices: Indices) -> None:
        super().__init__(rules, chance)
        self.indices = indices
