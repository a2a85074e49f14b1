"""What the lesson, drill and look-up widgets share."""
