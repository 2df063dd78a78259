"""What runs inside the sandbox. It can import nothing else of Factdesk."""
