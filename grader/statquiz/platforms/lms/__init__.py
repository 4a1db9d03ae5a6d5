"""Question banks for Canvas and Moodle, which draw the variants and mark them themselves."""
