"""What a browser gets that a terminal draws for itself: buttons, places to click and input fields."""
