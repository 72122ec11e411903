"""The two kinds of mistake that are reported in words and never as a traceback."""


class UserError(Exception):
    """Bad input, or something the machine lacks. The message is one translated line that names the cause."""


class Refusal(Exception):
    """An illegal command. The message is an untranslated reason that depends only on what the seat knows."""
