"""What programs call. Turns specs into back ends, and runs the graph."""
