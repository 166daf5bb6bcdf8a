"""The parts that screens are made of: prompts, pages, fields, cards and chips."""
