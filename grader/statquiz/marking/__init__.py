"""The one marker: a paper and typed answers in, marks out. It reads and writes no file."""
