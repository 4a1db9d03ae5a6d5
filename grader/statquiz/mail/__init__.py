"""Mailing each student their own: what is due to whom, its wording, and the way to a server."""
