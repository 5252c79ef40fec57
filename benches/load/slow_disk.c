/* Makes each fsync of a program that preloads this take 20 ms longer, as on a cheap server. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    usleep(20000);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
