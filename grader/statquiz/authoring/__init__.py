"""From YAML to checked exercises and quizzes. Every error names a file, a line and the mend."""
