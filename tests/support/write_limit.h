// Real failing writes.
#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace arcwise {

#ifdef Q_OS_UNIX
/// While it lives, no file of this process or its children can grow past a size.
class WriteLimit {
public:
    explicit WriteLimit(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    WriteLimit(const WriteLimit&) = delete;
    WriteLimit& operator=(const WriteLimit&) = delete;
    ~WriteLimit() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_before{};
    void (*m_handler)(int);
};

#define LIMIT_WRITES(bytes) const arcwise::WriteLimit writeLimit(bytes)
#else
#define LIMIT_WRITES(bytes) QSKIP("This system has no limit on a file's size.")
#endif

} // namespace arcwise
