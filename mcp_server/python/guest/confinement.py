"""The limits that a step's process puts on itself before it runs any code, and cannot lift.

Bubblewrap decides what is there to be seen. This leaves the process only the system calls that
computing needs: with no second process, thread or shared memory, one limit bounds all its memory.
"""

import ctypes
import errno
import mmap
import resource
import struct

OPEN_FILES = 64
# Names that this machine's architecture lacks are passed over.
SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 recvfrom sendto lseek close dup dup2 dup3
    open openat stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd ftruncate fsync unlink unlinkat rename renameat renameat2
    brk munmap mremap mprotect madvise futex sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    getpid gettid getuid geteuid getgid getegid getrandom uname
""".split()  # noqa: SIM905
ALLOW, FAIL_WITH = 0x7FFF0000, 0x00050000
MASKED_EQUALS = 7
# Of mmap's flags. Shared pages can be kept after their addresses are given up, and so not counted.
NOT_SHARED = struct.pack("IIQQ", 3, MASKED_EQUALS, mmap.MAP_SHARED, 0)


def confine(megabytes: int) -> None:
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(FAIL_WITH | errno.EPERM))
    number = seccomp.seccomp_syscall_resolve_name
    for name in SYSTEM_CALLS:
        seccomp.seccomp_rule_add_array(rules, ALLOW, number(name.encode()), 0, None)
    seccomp.seccomp_rule_add_array(rules, ALLOW, number(b"mmap"), 1, NOT_SHARED)
    limits = {
        resource.RLIMIT_AS: megabytes * 2**20,
        resource.RLIMIT_NOFILE: OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        resource.setrlimit(kind, (most, most))
    if failure := seccomp.seccomp_load(rules):
        raise OSError(-failure, "the kernel refused a seccomp filter")
