"""Papers and keys as PDF, set by Typst from the same Markdown and MathML as the pages."""
