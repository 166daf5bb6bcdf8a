/* Preloaded into the game's processes by disk.py. It notes what SQLite's log has yet to sync, and can slow each sync. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define LOG_NAME "/bjack.db-wal"

/* Shared by every process. disk.py has the same fields. */
static volatile struct {
    int64_t unsynced_from, log_writes, syncs, sync_microseconds, is_off;
} *state;

__attribute__((constructor)) static void map_state(void) {
    int file = open(getenv("DISK_STATE"), O_RDWR);
    state = mmap(NULL, sizeof *state, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (state == MAP_FAILED) abort();
    close(file);
}

static int is_log(int file) {
    char link[32], path[4096];
    ssize_t ending = strlen(LOG_NAME);
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, path, sizeof path);
    return length >= ending && memcmp(path + length - ending, LOG_NAME, ending) == 0;
}

/* Processes are killed one by one, but the disk must stop for all of them at once. */
static void need_power(void) {
    if (state->is_off) {
        sleep(60);
        _exit(1);
    }
}

ssize_t pwrite64(int file, const void *data, size_t size, off64_t offset) {
    static ssize_t (*real)(int, const void *, size_t, off64_t);
    if (!real) real = dlsym(RTLD_NEXT, "pwrite64");
    need_power();
    if (is_log(file)) {
        state->log_writes++;
        if (offset < state->unsynced_from) state->unsynced_from = offset;
    }
    return real(file, data, size, offset);
}

ssize_t pwrite(int file, const void *data, size_t size, off_t offset) {
    return pwrite64(file, data, size, offset);
}

static int sync_by(const char *name, int file) {
    int (*real)(int) = dlsym(RTLD_NEXT, name);
    if (state->sync_microseconds) usleep(state->sync_microseconds);
    int result = real(file);
    need_power();
    __sync_fetch_and_add(&state->syncs, 1);
    if (result == 0 && is_log(file)) state->unsynced_from = INT64_MAX;
    return result;
}

int fsync(int file) { return sync_by("fsync", file); }

int fdatasync(int file) { return sync_by("fdatasync", file); }
