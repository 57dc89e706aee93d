"""What both games need. Nothing here is public, except through the parts that re-export it."""
