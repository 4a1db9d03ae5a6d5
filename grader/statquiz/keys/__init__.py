"""What is accepted and what is a known mistake: conventions, tolerances and regions."""
