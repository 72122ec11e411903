"""Network play. The server and the client share only `protocol.py`, `limits.py` and `invitation.py`."""
