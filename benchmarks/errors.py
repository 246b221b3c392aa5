"""Why a run stops."""


class BenchmarkError(Exception):
    """Something that the benchmark needs is missing, or a measurement could not be made."""


class WrongResult(BenchmarkError):
    """The product's answer is wrong, so its time means nothing."""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongResult(f"{what} is {found}, and should be {wanted}")
