"""What an instructor reads after a build or a grading."""
