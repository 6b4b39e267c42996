"""Prints the polynomial coefficients in src/simd/. Needs mpmath."""

from collections.abc import Callable

import mpmath as mp

mp.mp.dps = 50
type Function = Callable[[mp.mpf], mp.mpf]
GRID_POINTS = 400
ROUNDS = 60
OCTANT = mp.pi / 4 * 1.0001


def minimax(
    target: Function, weight: Function, low: mp.mpf, high: mp.mpf, terms: int
) -> tuple[list[mp.mpf], mp.mpf]:
    """Minimises max |weight * (polynomial - target)| by Lawson's reweighted least squares."""
    nodes = [mp.cos(mp.pi * (i + 0.5) / GRID_POINTS) for i in range(GRID_POINTS)]
    grid = [(low + high) / 2 + (high - low) / 2 * node for node in nodes]
    rows = [[weight(x) * x**power for power in range(terms)] for x in grid]
    wanted = [weight(x) * target(x) for x in grid]
    emphasis = [mp.mpf(1)] * GRID_POINTS
    columns = list(zip(*rows))
    for _ in range(ROUNDS):
        stressed = [[e * value for e, value in zip(emphasis, column)] for column in columns]
        normal = mp.matrix([[mp.fdot(a, b) for b in columns] for a in stressed])
        fit = list(mp.lu_solve(normal, mp.matrix([mp.fdot(a, wanted) for a in stressed])))
        errors = [abs(mp.fdot(row, fit) - value) for row, value in zip(rows, wanted)]
        worst = max(errors)
        emphasis = [e * error / worst for e, error in zip(emphasis, errors)]
    return fit, worst


def report(name: str, digits: int, fit: tuple[list[mp.mpf], mp.mpf]) -> None:
    coefficients, worst = fit
    print(f"{name}: relative error {mp.nstr(worst, 2)}")
    print("  " + ", ".join(mp.nstr(c, digits) for c in coefficients))


def fit_exp(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """exp(r) = 1 + r P(r) for |r| <= ln(2) / 2."""
    reach = mp.log(2) / 2
    return minimax(lambda r: mp.expm1(r) / r, lambda r: r / mp.exp(r), -reach, reach, terms)


def fit_exp_factors() -> tuple[list[mp.mpf], mp.mpf]:
    """A multiple of exp(r) = (r + a) (r^2 + b r + c) (r^2 + d r + e) for |r| <= ln(2) / 2."""
    reach = mp.log(2) / 2
    coefficients, worst = minimax(mp.exp, lambda r: mp.exp(-r), -reach, reach, 6)
    roots = sorted(mp.polyroots(coefficients[::-1]), key=lambda root: -mp.im(root))
    quadratics = [c for root in roots[:2] for c in (-2 * mp.re(root), abs(root) ** 2)]
    return [-mp.re(roots[2]), *quadratics], worst


def fit_atan(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """atan(r) = r - r z P(z) for z = r^2 <= tan(pi / 8)^2."""

    def target(z: mp.mpf) -> mp.mpf:
        return (1 - mp.atan(mp.sqrt(z)) / mp.sqrt(z)) / z

    return minimax(target, lambda z: z, mp.mpf(0), mp.tan(mp.pi / 8) ** 2, terms)


def fit_log(terms: int, lean: float = 0) -> tuple[list[mp.mpf], mp.mpf]:
    """2 atanh(s) = 2 s + s z P(z) for z = s^2 <= 1 / 25, less `lean` at the top of that range.

    Just below 3/4, a logarithm is the value there minus ln 2. The two cancel in part, which magnifies
    the rounding of ln 2, so the fit leans the same way as that.
    """

    def target(z: mp.mpf) -> mp.mpf:
        return (2 * mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 2) / z - lean * 125 * (25 * z) ** 2

    return minimax(target, lambda z: z / 2, mp.mpf(0), mp.mpf(1) / 25, terms)


def fit_sine(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """sin(r) = r + r z P(z) for z = r^2 <= (pi / 4)^2."""
    return minimax(lambda z: (mp.sinc(mp.sqrt(z)) - 1) / z, lambda z: z, 0, OCTANT**2, terms)


def fit_cosine(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """cos(r) = 1 + z P(z) for z = r^2 <= (pi / 4)^2."""

    def cosine(z: mp.mpf) -> mp.mpf:
        return mp.cos(mp.sqrt(z))

    return minimax(lambda z: (cosine(z) - 1) / z, lambda z: z / cosine(z), 0, OCTANT**2, terms)


def fit_mills_ratio(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """Q(x) / phi(x) = P(y) / (x + 4) for x >= 0, where y = (x - 4) / (x + 4)."""

    def target(y: mp.mpf) -> mp.mpf:
        x = 4 * (1 + y) / (1 - y)
        return (x + 4) * mp.ncdf(-x) / mp.npdf(x)

    return minimax(target, lambda y: 1 / target(y), mp.mpf(-1), mp.mpf(1), terms)


def fit_normal_quantile(terms: int) -> tuple[list[mp.mpf], mp.mpf]:
    """z = y P(y) / R(y) for y = sqrt(-log2 Q(z)) - 1 <= 8. Gives P's coefficients, then R's.

    Each round solves P / target - R = 0 by least squares, weighted by the last round's R.
    """
    grid = [4 + 4 * mp.cos(mp.pi * (i + 0.5) / GRID_POINTS) for i in range(GRID_POINTS)]
    targets = [mp.sqrt(2) * mp.erfinv(1 - 2 ** (1 - (y + 1) ** 2)) / y for y in grid]
    powers = [[y**power for power in range(terms)] for y in grid]
    rows = [[p / t for p in row] + [-p for p in row[1:]] for row, t in zip(powers, targets)]
    columns = list(zip(*rows))
    divisors = [(1 + y) ** (terms - 1) for y in grid]
    for _ in range(5):
        stressed = [[value / d**2 for d, value in zip(divisors, column)] for column in columns]
        normal = mp.matrix([[mp.fdot(a, b) for b in columns] for a in stressed])
        fit = list(mp.lu_solve(normal, mp.matrix([mp.fsum(a) for a in stressed])))
        fit.insert(terms, mp.mpf(1))
        divisors = [mp.fdot(row, fit[terms:]) for row in powers]
    values = [mp.fdot(row, fit[:terms]) / d for row, d in zip(powers, divisors)]
    return fit, max(abs(value / t - 1) for value, t in zip(values, targets))


if __name__ == "__main__":
    report("exp, float", 9, fit_exp(5))
    report("exp, double", 17, fit_exp(10))
    report("exp factors, float", 9, fit_exp_factors())
    report("atan, float", 9, fit_atan(4))
    report("atan, double", 17, fit_atan(10))
    report("log, float", 9, fit_log(3))
    report("log, double", 17, fit_log(7, lean=2e-17))
    report("sine, float", 9, fit_sine(3))
    report("sine, double", 17, fit_sine(6))
    report("cosine, float", 9, fit_cosine(4))
    report("cosine, double", 17, fit_cosine(7))
    report("Mills ratio, float", 9, fit_mills_ratio(10))
    report("Mills ratio, double", 17, fit_mills_ratio(23))
    with mp.workdps(80):
        report("normal quantile, double", 17, fit_normal_quantile(10))
