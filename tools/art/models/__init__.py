"""Everything that is baked. One unit is one hex radius; +Y is north and +Z is up. Machines are built facing +Y."""
