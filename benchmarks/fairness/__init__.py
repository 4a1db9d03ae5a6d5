"""How fair is the marking? Simulated students, marked by statquiz and by a plain 1% tolerance."""
