"""Configuration of the lit tests. docs/adding-a-fold.md describes the substitutions."""

import os
from typing import Any

import lit.formats

# lit runs this file with these two in scope.
config: Any = globals()["config"]
params: dict[str, str] = globals()["lit_config"].params
build, llvm = params["build"], params["llvm"]

config.name = "folds"
config.suffixes = [".ll", ".test"]
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = f"{build}/tests/folds/lit"
config.environment["PATH"] = os.pathsep.join([build, f"{llvm}/bin", f"{llvm}/libexec/llvm", os.environ["PATH"]])
config.environment["XDG_CACHE_HOME"] = config.test_exec_root
config.recursiveExpansionLimit = 4

BY_DEFAULT = "-passes='verifold<fold=%{fold}>'"
AT_ANY_COST = "-passes='verifold<fold=%{fold};ignore-cost>'"


def rewritten(part: str, passes: str, flag: str) -> str:
    """The plug-in gives what the part's CHECK lines say, and the program proves each step."""
    return (
        f"%opt {passes} %t/{part} | FileCheck %t/{part} && "
        f"verifold fold %t/{part} --fold %{{fold}} {flag} --no-cache --jobs 1"
    )


def unchanged(part: str, passes: str) -> str:
    return f"%opt %t/{part} -o %t/{part}.same && %opt {passes} %t/{part} | diff %t/{part}.same -"


config.substitutions += [
    ("%{check-pays}", rewritten("pays.ll", BY_DEFAULT, "")),
    ("%{check-costly}", unchanged("costly.ll", BY_DEFAULT) + " && " + rewritten("costly.ll", AT_ANY_COST, "--ignore-cost")),
    ("%{check-illegal}", unchanged("illegal.ll", AT_ANY_COST)),
    ("%opt", f"opt -S -load-pass-plugin={build}/VerifoldPlugin.so"),
    ("%root", os.path.dirname(os.path.dirname(config.test_source_root))),
]
