"""Auto-graded probability and statistics exercises."""
