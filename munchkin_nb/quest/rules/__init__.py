"""Quest's rules as functions. The referee and the running game both call these."""
