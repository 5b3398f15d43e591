"""The pieces on the table. Each shows a model."""
