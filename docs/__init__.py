"""The manual, and the script that writes its gallery."""
