"""What a student can be asked: the kinds of question, typed answers, and exercises with their own numbers."""
