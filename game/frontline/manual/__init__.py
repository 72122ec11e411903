"""The field manual. Every figure in it comes from the rule tables."""
