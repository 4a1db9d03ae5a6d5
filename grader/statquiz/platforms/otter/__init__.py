"""The autograder for Otter: the zip, and the plugin that marks inside it."""
