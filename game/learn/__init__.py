"""Pages that teach: the Learn screen, and the books that each mode fills."""
