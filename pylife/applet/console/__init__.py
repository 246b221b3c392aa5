"""The Python console. It is imported only once the whole standard library has arrived."""
