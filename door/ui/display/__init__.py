"""Turns what screens describe into cells, sentences or a web page's elements."""
