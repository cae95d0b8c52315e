"""What is commonly known of products, read from templates/glossary. Each file there describes its format."""
