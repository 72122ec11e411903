"""Systems of the scene world that serve every mode."""
