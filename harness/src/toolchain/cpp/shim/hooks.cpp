// Linked into every attempt, so that one that fails can say more about it.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <iostream>

namespace {

// The prints before a crash are the ones that matter most.
void flush_and_die(int signal) {
    std::signal(signal, SIG_DFL);
    std::cout.flush();
    std::fflush(stdout);
    std::raise(signal);
}

// In a checked build, the sanitiser then prints where the attempt was.
void abort_when_stopped(int /*signal*/) { std::abort(); }

[[gnu::constructor]] void handle_signals() {
    for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_DFL) {
            std::signal(signal, flush_and_die);
        }
    }
    std::signal(SIGUSR1, abort_when_stopped);
}

}  // namespace

// The real one would close standard input in silence, and leave the attempt to read nothing.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" std::FILE* freopen(const char* path, const char* /*mode*/, std::FILE* stream) {
    if (path == nullptr || stream == stderr || std::strncmp(path, "/dev/std", 8) == 0) {
        return stream;
    }
    std::fprintf(stderr, "\nkata: freopen %s\n", path);
    std::_Exit(1);
}
