"""A learner is who is working: an id that lasts, a language, and their work by lesson and step."""
