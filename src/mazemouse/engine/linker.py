"""Loads object code into this process, with llvmlite alone. It uses MCJIT, as Numba does."""

import ctypes
from typing import Any

import llvmlite.binding as llvm

ENTRY_NAME = "mazemouse_entry"

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
llvm.check_jit_execution()  # where the system forbids it, MCJIT would end the process
PROCESSOR = llvm.get_host_cpu_name()
FEATURES = llvm.get_host_cpu_features().flatten()


def this_machine() -> Any:
    """What to make code for, with the settings that Numba chooses."""
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(PROCESSOR, FEATURES, 3, relocation, "jitdefault", jit=True)


def link(code: bytes) -> Any:
    """The code's entry, as a function."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    entry: Any = ctypes.CFUNCTYPE(ctypes.c_int)(engine.get_function_address(ENTRY_NAME))
    entry.keeps_loaded = engine, code
    return entry
