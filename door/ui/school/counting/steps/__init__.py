"""The seven steps. Each makes its own questions and knows nothing of screens."""
