"""The autograder for Gradescope: the zip, and what runs inside it for each submission."""
