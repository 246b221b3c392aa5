"""What `Pattern` and the command line need: files, formats by name, the catalog and soups."""
