"""The commands as Python functions: each reads files, calls the layers below, and writes."""
