"""A columnar matcher for Sigma rules and the catalog's selectors."""
