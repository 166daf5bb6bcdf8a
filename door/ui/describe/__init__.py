"""What a screen hands over: choices, words, forms and documents. None of it knows how it will be shown."""
