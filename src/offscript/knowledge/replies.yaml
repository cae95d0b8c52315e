# What is said of the facts in `knowledge/`.
{}
