"""Drawing a variant of each exercise, and putting a student's paper together."""
