"""Places starts and relays fairly on ground that was made without them."""
