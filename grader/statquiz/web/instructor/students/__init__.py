"""The lists of students at the desk, and the page of each, in a quiz and over a course."""
