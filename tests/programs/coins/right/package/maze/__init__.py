def load(path):
    if not path.is_file():
        raise FileNotFoundError(path)
    with path.open() as file:
        return file.read().split()
