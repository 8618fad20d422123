// A disk that can be stalled, for LD_PRELOAD. While $STALLED_DISK/stalled exists, every read and write of a file in that
// folder waits, and creates $STALLED_DISK/waiting to say so.
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void wait_for_disk(int descriptor) {
    const char *folder = getenv("STALLED_DISK");
    char name[PATH_MAX], target[PATH_MAX] = {0};
    snprintf(name, sizeof name, "/proc/self/fd/%d", descriptor);
    if (!folder || readlink(name, target, sizeof target - 1) < 0 || strncmp(target, folder, strlen(folder))) return;
    snprintf(name, sizeof name, "%s/stalled", folder);
    snprintf(target, sizeof target, "%s/waiting", folder);
    while (access(name, F_OK) == 0) {
        close(open(target, O_CREAT | O_WRONLY | O_CLOEXEC, 0600));
        usleep(10000);
    }
}

ssize_t pread(int descriptor, void *buffer, size_t size, off_t offset) {
    wait_for_disk(descriptor);
    return syscall(SYS_pread64, descriptor, buffer, size, offset);
}

ssize_t pwrite(int descriptor, const void *buffer, size_t size, off_t offset) {
    wait_for_disk(descriptor);
    return syscall(SYS_pwrite64, descriptor, buffer, size, offset);
}
