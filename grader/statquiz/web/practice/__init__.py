"""Practice with fresh variants: on one's own machine, or from a student's link to a course."""
