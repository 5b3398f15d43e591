"""What Simultaneous Play adds at the table: restless friends for one person, and keys for a second."""
