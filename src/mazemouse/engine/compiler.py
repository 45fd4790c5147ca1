"""Turns a kernel into object code. This is the only module that imports Numba."""

from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core import ir, types
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.typed_passes import NopythonRewrites
from numba.extending import register_jitable

from mazemouse.engine.calls import Signature
from mazemouse.engine.kernel import KERNELS, Kernel
from mazemouse.engine.linker import ENTRY_NAME, this_machine

ENTRY = """
def entry(addresses):
    numbers = carray(addresses[0], {signature.count}, np.int64)
    arguments = {signature.arguments}
    try:
        result = kernel(*arguments)
    except Exception:
        return 1
    {signature.result} = result
    return 0
"""
_registered: set[Kernel] = set()


@register_pass(mutates_CFG=False, analysis_only=False)
class UnsignedIndexes(FunctionPass):  # type: ignore[misc]
    """No kernel counts from an array's end. Testing for that costs a search up to a third."""

    _name = "mazemouse_unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            if isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem":
                array, index, *value = signature.args
                if isinstance(array, types.Array) and isinstance(index, types.Integer):
                    del state.calltypes[node]
                    state.calltypes[node] = signature.replace(args=(array, types.uintp, *value))
        return True


class Compiler(CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(UnsignedIndexes, NopythonRewrites)
        passes.finalize()
        return [passes]


def object_code(function: Kernel, signature: Signature) -> bytes:
    """Code for this processor, whose entry takes a `Call`'s addresses."""
    for helper in set(KERNELS) - _registered:
        register_jitable(forceinline=True, error_model="numpy", pipeline_class=Compiler)(helper)
        _registered.add(helper)
    scope: dict[str, Any] = {"kernel": function, "carray": numba.carray, "np": np}
    exec(ENTRY.format(signature=signature), scope)
    takes_addresses = numba.intc(numba.types.CPointer(numba.types.voidptr))
    entry = numba.cfunc(takes_addresses, error_model="numpy")(scope["entry"])

    module = llvm.parse_assembly(entry.inspect_llvm())
    module.get_function(entry.native_name).name = ENTRY_NAME
    machine = this_machine()
    _keep_only_the_entry(module, machine)
    for symbol in (*module.functions, *module.global_variables):
        if symbol.is_declaration and not symbol.name.startswith("llvm."):
            raise LookupError(f"it needs {symbol.name}")  # not finding that would end a process
    code: bytes = machine.emit_object(module)
    return code


def _keep_only_the_entry(module: Any, machine: Any) -> None:
    """The entry raises nothing, so the code that would report it can go. It alone calls Numba."""
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name != ENTRY_NAME and not symbol.is_declaration:
            symbol.linkage = "internal"
    passes = llvm.create_new_module_pass_manager()
    passes.add_ipsccp_pass()
    passes.add_simplify_cfg_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
