from verify.problem import oracle
from verify.problem.families import contest_tests

TESTS = contest_tests()

FIRST_FAILURES = {
    "p*(w/100.0) in double": (50, 58),
    "p*(w*0.01) in double": (50, 58),
    "p*0.01*w in double": (58, 50),
    "p/100.0*w in double": (58, 50),
    "p*(w/100.0) in float": (75, 84),
    "p*(w*0.01) in float": (5, 40),
    "p*0.01*w in float": (5, 40),
    "p/100.0*w in float": (84, 75),
    "a float w/100.0 times a double p": (10, 70),
    "p*(w/100.0) on x87": (5, 60),
    "p*(w*0.01) on x87": (5, 60),
    "p/100.0*w on x87": (84, 75),
}


def failing_step(model, case):
    wrong = oracle.first_wrong(case.scores, case.percent, model(case))
    return wrong and wrong[0]
