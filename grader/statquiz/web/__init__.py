"""`serve` and `practice`: the same papers and marker, behind a small web server."""
