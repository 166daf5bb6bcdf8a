"""What a shared table adds to the table screen: other seats, clocks and talk."""
