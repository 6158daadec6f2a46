"""What travels between clients and the server: messages, the public view and their schema."""
