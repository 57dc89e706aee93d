"""A notebook as a page, which takes messages and returns events. A host gives it threads and storage."""
