"""The league between boards, as pages of the scores."""
