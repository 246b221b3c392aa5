"""Rules, and how they are spelt."""

from pylife.rules.rule import LIFE, NAMED_RULES, Rule

__all__ = ["LIFE", "NAMED_RULES", "Rule"]
