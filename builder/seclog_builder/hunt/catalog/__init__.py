"""The catalog: what each recording shows, and the flags that follow from it."""
